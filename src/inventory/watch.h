#pragma once

#include "compare/impact.h"

namespace relscope {

/// What an upgrade does to one use of a name.
enum class Effect : quint8 {
    /// The program does not start, or the request is refused.
    Fails,
    /// It stops working without an error.
    Silent,
    /// It works differently.
    Changes,
    /// It still works, and is going.
    Later,
};

QString effectId(Effect effect);
/// For sorting. Higher is graver.
int gravityOf(Effect effect);

/// Something to look for in the user's files, and what becomes of it.
struct Watch {
    Subject subject;
    Effect effect = Effect::Changes;
    /// Where it first has its effect.
    ReleaseIndex release = 0;
    std::optional<NoteIndex> note;
    /// Set where the facts decide. Its first step is the one that brings the effect.
    std::optional<FactChange> fact;
    /// A note which says that it is gone, though the target has it.
    std::optional<NoteIndex> contradicted;
    /// Why a use of it is at best a possible finding; empty when it can be certain.
    Message doubt;

    /// For a gate whose effect depends on it: the value that this watch is for.
    std::optional<bool> value;
    /// It was already going at the start, and the upgrade changes nothing about it.
    bool isCarriedForward() const { return fact && fact->steps.isEmpty(); }
};

} // namespace relscope
