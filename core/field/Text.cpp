#include "field/Text.h"

#include "field/Strings.h"

namespace solarflow {

Text Text::tr(const char* source)
{
    Text text = verbatim(source);
    text.m_translatable = true;
    return text;
}

Text Text::verbatim(std::string words)
{
    Text text;
    text.m_source = std::move(words);
    return text;
}

Text Text::from(double number)
{
    return verbatim(formatNumber(number, 6));
}

std::string Text::english() const
{
    return translated(std::identity());
}

std::string Text::translated(const Translator& translate) const
{
    if (!m_translatable)
        return m_source;
    const std::string pattern = translate(m_source);
    std::string result;
    for (size_t i = 0; i < pattern.size(); ++i) {
        const auto slot = size_t(pattern[i + 1] - '1');
        if (pattern[i] == '%' && slot < m_arguments.size()) {
            result += m_arguments[slot].translated(translate);
            ++i;
        } else {
            result += pattern[i];
        }
    }
    return result;
}

} // namespace solarflow
