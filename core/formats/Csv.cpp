#include "formats/Csv.h"

#include "field/Error.h"
#include "field/Strings.h"
#include "formats/Files.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace solarflow {
namespace {

constexpr size_t maxBytes = 16U << 20U;

/// RFC 4180's rules. Rows with fewer than two filled cells are blanks or notes, and are left out.
std::vector<CsvTable::Row> parse(std::string_view content, char separator)
{
    std::vector<CsvTable::Row> rows;
    CsvTable::Row row{1};
    std::string cell;
    size_t line = 1;
    bool isQuoted = false;
    for (size_t i = 0; i <= content.size(); ++i) {
        const char letter = i < content.size() ? content[i] : '\n';
        const char next = i + 1 < content.size() ? content[i + 1] : '\0';
        const bool endsLine = letter == '\n' || (letter == '\r' && next != '\n');
        line += endsLine;
        if (isQuoted && letter == '"' && next == '"') {
            cell += content[i++];
        } else if (letter == '"' && (isQuoted || trimmed(cell).empty())) {
            isQuoted = !isQuoted;
        } else if (i < content.size() && (isQuoted || (letter != separator && !endsLine))) {
            cell += letter;
        } else {
            row.cells.push_back(trimmed(std::exchange(cell, {})));
            if (!endsLine)
                continue;
            if (std::ssize(row.cells) - std::ranges::count(row.cells, "") > 1)
                rows.push_back(std::move(row));
            row = {line};
        }
    }
    return rows;
}

} // namespace

CsvTable::CsvTable(const std::filesystem::path& path, const std::vector<std::string>& required)
    : m_path(path)
{
    const std::string file = readFile(path, maxBytes);
    const std::string_view content =
        std::string_view(file).substr(file.starts_with("\xEF\xBB\xBF") ? 3 : 0);

    std::vector<std::string> fewestAbsent = required;
    for (const char separator : {',', ';', '\t', '|'}) {
        m_rows = parse(content, separator);
        for (auto row = m_rows.begin(); row != m_rows.end(); ++row) {
            m_headings = row->cells;
            std::ranges::transform(m_headings, m_headings.begin(), lowerCase);
            std::vector<std::string> absent = required;
            std::erase_if(absent,
                          [&](const auto& name) { return std::ranges::count(m_headings, name); });
            if (absent.empty()) {
                const std::vector<std::string> header = row->cells;
                m_rows.erase(m_rows.begin(), row + 1);
                std::erase_if(m_rows, [&](const Row& other) { return other.cells == header; });
                return;
            }
            if (absent.size() < fewestAbsent.size())
                fewestAbsent = absent;
        }
    }
    throw Error(Text::tr("%1 has no column named %2. Save it as UTF-8 CSV with these headings.")
                    .arg(path, joined(fewestAbsent)));
}

const std::string& CsvTable::text(size_t row, const std::string& heading) const
{
    const std::vector<std::string>& cells = m_rows[row].cells;
    // A short row was cut off, and a long one holds a separator that has shifted its cells.
    const auto isFilledFrom = [](const std::vector<std::string>& list, size_t first) {
        return first < list.size() &&
               std::any_of(list.begin() + first, list.end(), [](auto& c) { return !c.empty(); });
    };
    if (isFilledFrom(cells, m_headings.size()) || isFilledFrom(m_headings, cells.size()))
        throw Error(Text::tr("%1 has %2 cells under %3 headings. The file is cut off, or a value "
                             "holds the separator and needs quotes.")
                        .arg(place(row), cells.size(), m_headings.size()));
    return cells.at(std::ranges::find(m_headings, heading) - m_headings.begin());
}

double CsvTable::number(size_t row, const std::string& heading, double minimum,
                        double maximum) const
{
    std::string cell = text(row, heading);
    std::ranges::replace(cell, ',', '.');
    const std::optional<double> number = parseNumber(cell);
    if (!number || *number < minimum || *number > maximum)
        throw Error(Text::tr("%1: %2 must be a number from %3 to %4, not '%5'.")
                        .arg(place(row), heading, minimum, maximum, text(row, heading)));
    return *number;
}

Text CsvTable::place(size_t row) const
{
    return Text::tr("%1, line %2").arg(m_path, m_rows[row].line);
}

std::string csvText(const std::string& text)
{
    std::string cell = text.find_first_of("=+-@\t\r") == 0 ? "'" : "";
    for (const char letter : text)
        cell.append(letter == '"' ? 2 : 1, letter);
    return cell.find_first_of(",;\"\r\n") == std::string::npos ? cell : '"' + cell + '"';
}

std::string csvNumber(double number)
{
    return std::isfinite(number) ? formatNumber(number, 9) : "";
}

} // namespace solarflow
