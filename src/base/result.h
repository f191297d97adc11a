#pragma once

#include "base/message.h"

#include <variant>

namespace relscope {

/// Why something could not be done.
struct Failure : Message {
    using Message::Message;
    explicit Failure(const Message &cause)
        : Message(cause)
    {
    }
};

/// A value or the reason why there is none.
template <typename T>
class [[nodiscard]] Result
{
public:
    Result(T value)
        : m_state(std::move(value))
    {
    }
    Result(Failure failure)
        : m_state(std::move(failure))
    {
    }

    explicit operator bool() const { return m_state.index() == 0; }
    T &operator*() { return std::get<0>(m_state); }
    const T &operator*() const { return std::get<0>(m_state); }
    T *operator->() { return &**this; }
    const T *operator->() const { return &**this; }
    const Failure &failure() const { return std::get<1>(m_state); }
    const Message &error() const { return failure(); }

private:
    std::variant<T, Failure> m_state;
};

/// The result of work that has nothing to return.
using Status = Result<std::monostate>;

} // namespace relscope
