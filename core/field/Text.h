#pragma once

#include <concepts>
#include <filesystem>
#include <functional>
#include <string>
#include <vector>

// lupdate treats a class with this macro as a translation context (see i18n/CMakeLists.txt).
#define SOLARFLOW_TR_CONTEXT(name)

namespace solarflow {

/// Words for people to read. It keeps the English template apart from its arguments, so that the
/// window can translate what `core` says.
class Text
{
    SOLARFLOW_TR_CONTEXT(solarflow::Text)

public:
    using Translator = std::function<std::string(const std::string& source)>;

    Text() = default;

    /// A translatable template with the placeholders %1 to %9.
    static Text tr(const char* source);
    /// Names and other words that are the same in every language.
    static Text verbatim(std::string words);

    /// Fills the next placeholders with texts, strings, paths or numbers.
    template <typename... Values>
    Text arg(const Values&... values) const
    {
        Text filled = *this;
        (filled.m_arguments.push_back(from(values)), ...);
        return filled;
    }

    bool isEmpty() const { return m_source.empty(); }
    std::string english() const;
    std::string translated(const Translator& translate) const;

private:
    static Text from(const Text& text) { return text; }
    static Text from(const std::filesystem::path& path) { return verbatim(path.string()); }
    static Text from(const std::string& words) { return verbatim(words); }
    static Text from(const char* words) { return verbatim(words); }
    static Text from(std::integral auto number) { return verbatim(std::to_string(number)); }
    static Text from(double number);

    std::string m_source;
    std::vector<Text> m_arguments;
    bool m_translatable = false;
};

} // namespace solarflow
