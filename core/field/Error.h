#pragma once

#include "field/Text.h"

#include <stdexcept>

namespace solarflow {

/// A failure that the user can act on: its text names the file, the cause and the remedy.
class Error : public std::runtime_error
{
public:
    explicit Error(Text text) : std::runtime_error(text.english()), m_text(std::move(text)) {}

    const Text& text() const { return m_text; }

private:
    Text m_text;
};

/// Thrown by a callback to abandon the work that called it. Nothing is left half written.
class Cancelled : public Error
{
public:
    Cancelled() : Error(Text::tr("Cancelled.")) {}
};

/// What to tell the user about any exception.
Text describe(const std::exception& exception);

/// Long work calls this often, on the thread that started it. It may throw Cancelled.
using Progress = std::function<void(const Text& activity, size_t done, size_t total)>;

inline void ignoreProgress(const Text& /*activity*/, size_t /*done*/, size_t /*total*/) {}

} // namespace solarflow
