#pragma once

#include <QByteArray>
#include <QList>

#include <functional>

namespace relscope::test {

/// A changelog within all limits that invites quadratic work. It has at least the releases 1.1.1 and 1.2.0.
struct HostileInput {
    const char *name;
    /// The text grows in step with `size`, which is 100,000 at full scale.
    std::function<QByteArray(int size)> make;
};

QList<HostileInput> hostileInputs();

} // namespace relscope::test
