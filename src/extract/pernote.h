#pragma once

#include "changelog/note.h"

#include <atomic>
#include <memory_resource>
#include <mutex>

namespace relscope {

/// A value for each note, which is computed on first use. Safe to share between threads.
template <typename T>
class PerNote
{
public:
    explicit PerNote(qsizetype count)
        : m_slots(size_t(count))
    {
    }

    ~PerNote()
    {
        for (const std::atomic<const T *> &slot : m_slots) {
            if (const T *value = slot.load(); value && value != &m_nothing)
                std::destroy_at(value);
        }
    }
    Q_DISABLE_COPY_MOVE(PerNote)

    template <typename Compute>
    const T &get(NoteIndex index, Compute compute) const
    {
        std::atomic<const T *> &slot = m_slots[size_t(index)];
        if (const T *known = slot.load())
            return *known;
        // Two threads may both compute; the first to finish wins.
        T computed = compute();
        const std::scoped_lock lock(m_storing);
        if (!slot.load()) {
            slot = isNothing(computed)
                ? &m_nothing
                : std::pmr::polymorphic_allocator<>(&m_blocks).new_object<T>(std::move(computed));
        }
        return *slot.load();
    }

private:
    static bool isNothing(const T &value)
    {
        if constexpr (requires { value.has_value(); })
            return !value.has_value();
        else if constexpr (requires { value.isEmpty(); })
            return value.isEmpty();
        else
            return false;
    }

    mutable std::vector<std::atomic<const T *>> m_slots;
    mutable std::mutex m_storing;
    /// A few large blocks, which go back to the system whole when the changelog is read again.
    mutable std::pmr::monotonic_buffer_resource m_blocks;
    /// Most notes name nothing and bump nothing, and share this.
    T m_nothing{};
};

} // namespace relscope
