#include "formats/TimeText.h"

#include "field/Strings.h"

#include <algorithm>
#include <array>

namespace solarflow {
namespace {

using namespace std::chrono;

constexpr std::string_view figures = "0123456789";
constexpr std::string_view letters = "abcdefghijklmnopqrstuvwxyz";

class Cursor
{
public:
    explicit Cursor(std::string_view text) : m_rest(text) {}

    bool isAtEnd() const { return m_rest.empty(); }
    size_t runOf(std::string_view set) const
    {
        return std::min(m_rest.find_first_not_of(set), m_rest.size());
    }

    /// Takes up to `most` leading characters that are in `set`.
    std::string_view take(std::string_view set, size_t most = std::string_view::npos)
    {
        const std::string_view run = m_rest.substr(0, std::min(runOf(set), most));
        m_rest.remove_prefix(run.size());
        return run;
    }

    bool takeWord(std::string_view word)
    {
        const bool isThere = m_rest.starts_with(word);
        m_rest.remove_prefix(isThere ? word.size() : 0);
        return isThere;
    }

    /// -1 if there is no digit.
    int takeNumber(size_t mostDigits)
    {
        return int(parseNumber(take(figures, mostDigits)).value_or(-1));
    }

private:
    std::string_view m_rest;
};

/// From 1, for an English month's name or its first three letters or more; otherwise -1.
int monthNumber(std::string_view word)
{
    constexpr std::array<std::string_view, 12> names{
        "january", "february", "march",     "april",   "may",      "june",
        "july",    "august",   "september", "october", "november", "december"};
    const auto* found = std::ranges::find_if(
        names, [&](std::string_view name) { return word.size() >= 3 && name.starts_with(word); });
    return found == names.end() ? -1 : int(found - names.begin()) + 1;
}

std::optional<Day> dayOf(int y, int m, int d)
{
    if (y < 1 || m < 1 || m > 12 || d < 1 || d > 31)
        return std::nullopt;
    const year_month_day date = year(y) / m / d;
    return date.ok() ? std::optional(Day(date)) : std::nullopt;
}

std::optional<Day> takeDate(Cursor& cursor, DateOrder order)
{
    if (cursor.runOf(figures) >= 8) {
        const int number = cursor.takeNumber(8);
        return dayOf(number / 10000, number / 100 % 100, number % 100);
    }
    for (const std::string_view weekday : {"mon", "tue", "wed", "thu", "fri", "sat", "sun"})
        if (cursor.takeWord(weekday))
            cursor.take(letters);

    std::array<int, 3> parts{};
    std::array<size_t, 3> digits{};
    std::string_view marks;
    for (size_t i = 0; i < parts.size(); ++i) {
        marks = cursor.take(" ,-./");
        digits[i] = cursor.runOf(figures);
        parts[i] = digits[i] > 0 ? cursor.takeNumber(4) : monthNumber(cursor.take(letters));
    }
    const auto [first, second, third] = parts;
    if (digits[0] == 4 && digits[2] > 0)
        return dayOf(first, second, third);
    if (digits[2] != 4)
        return std::nullopt;
    if (digits[0] == 0)
        order = DateOrder::MonthFirst;
    else if (digits[1] == 0 || marks.starts_with('.'))
        order = DateOrder::DayFirst;
    else if (order == DateOrder::Unknown)
        return std::nullopt;
    return order == DateOrder::DayFirst ? dayOf(third, second, first) : dayOf(third, first, second);
}

/// Hours, then perhaps minutes and seconds, with colons or without.
std::optional<seconds> takeClock(Cursor& cursor)
{
    std::array<int, 3> parts{cursor.takeNumber(2), 0, 0};
    for (size_t i = 1; i < parts.size() && (cursor.takeWord(":") || cursor.runOf(figures) > 0); ++i)
        parts[i] = cursor.takeNumber(2);
    // Spreadsheets write 59.999 seconds for a whole minute.
    const bool roundsUp = cursor.takeWord(".") && cursor.take(figures) >= "5";
    const seconds clock = hours(parts[0]) + minutes(parts[1]) + seconds(parts[2] + roundsUp);
    if (std::ranges::min(parts) < 0 || parts[1] > 59 || parts[2] > 60 || clock > 24h)
        return std::nullopt;
    return clock;
}

} // namespace

std::optional<WrittenTime> parseTime(std::string_view text, DateOrder order)
{
    const std::string lower = lowerCase(trimmed(text));
    Cursor cursor(lower);
    const std::optional<Day> day = takeDate(cursor, order);
    if (!day)
        return std::nullopt;
    WrittenTime written{*day};
    cursor.take(" ,t_:");
    if (cursor.runOf(figures) > 0) {
        std::optional<seconds> clock = takeClock(cursor);
        cursor.take(" ");
        const bool isAfternoon = cursor.takeWord("pm");
        if (!clock || (isAfternoon && *clock >= 13h))
            return std::nullopt;
        if (isAfternoon || cursor.takeWord("am"))
            clock = *clock % 12h + hours(isAfternoon ? 12 : 0);
        written = {*day + *clock, true};
    }
    cursor.take(" ");
    written.hasZone = cursor.takeWord("z") || cursor.takeWord("utc") || cursor.takeWord("gmt");
    // CF also allows an offset without a sign.
    if (const std::string_view sign = cursor.take("+-", 1); written.hasClock && !cursor.isAtEnd()) {
        const std::optional<seconds> offset = takeClock(cursor);
        if (!offset || *offset > 14h)
            return std::nullopt;
        written = {written.time + (sign == "-" ? *offset : -*offset), true, true};
    }
    return cursor.isAtEnd() ? std::optional(written) : std::nullopt;
}

std::optional<TimeUnits> parseTimeUnits(std::string_view text)
{
    const std::string lower = lowerCase(trimmed(text));
    constexpr std::string_view since = " since ";
    const size_t middle = lower.find(since);
    if (middle == std::string::npos)
        return std::nullopt;
    const std::optional<WrittenTime> epoch = parseTime(lower.substr(middle + since.size()));
    const std::string unit = trimmed(lower.substr(0, middle));
    constexpr std::array<std::pair<std::string_view, double>, 8> units{{{"seconds", 1},
                                                                        {"secs", 1},
                                                                        {"minutes", 60},
                                                                        {"hours", 3600},
                                                                        {"days", 86400},
                                                                        {"milliseconds", 1e-3},
                                                                        {"microseconds", 1e-6},
                                                                        {"nanoseconds", 1e-9}}};
    for (const auto& [name, length] : units)
        if (epoch && name.starts_with(unit))
            return TimeUnits{length, epoch->time};
    return std::nullopt;
}

} // namespace solarflow
