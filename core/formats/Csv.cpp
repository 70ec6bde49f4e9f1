#include "formats/Csv.h"

#include "field/Error.h"
#include "field/Field.h"
#include "field/Strings.h"
#include "formats/Files.h"

#include <algorithm>
#include <array>
#include <utility>

namespace solarflow {
namespace {

using Cells = CsvTable::Cells;

constexpr size_t maxBytes = 256U << 20U;
/// The header must end within this many bytes.
constexpr size_t headBytes = 64U << 10U;

std::string_view withoutMark(std::string_view file)
{
    return file.substr(file.starts_with("\xEF\xBB\xBF") ? 3 : 0);
}

/// RFC 4180's rules. A line without a separator is no row.
Cells parse(std::string_view content, char separator)
{
    Cells cells;
    std::string& letters = cells.letters;
    uint32_t line = 1;
    Cells::Row row{line, 0, 0};
    bool isQuoted = false;
    const auto isBlank = [](char letter) {
        return letter == ' ' || letter == '\t' || letter == '\r' || letter == '\n';
    };
    for (size_t i = 0; i <= content.size(); ++i) {
        const char letter = i < content.size() ? content[i] : '\n';
        const char next = i + 1 < content.size() ? content[i + 1] : '\0';
        const bool endsLine = letter == '\n' || (letter == '\r' && next != '\n');
        const bool isEmpty = letters.size() == cells.starts.back();
        line += endsLine;
        if (isQuoted && letter == '"' && next == '"') {
            letters += content[i++];
        } else if (letter == '"' && (isQuoted || isEmpty)) {
            isQuoted = !isQuoted;
        } else if (i < content.size() && (isQuoted || (letter != separator && !endsLine))) {
            if (!isEmpty || !isBlank(letter))
                letters += letter;
        } else if (endsLine && row.count == 0) {
            letters.resize(cells.starts.back());
            row.line = line;
        } else {
            while (letters.size() > cells.starts.back() && isBlank(letters.back()))
                letters.pop_back();
            cells.starts.push_back(uint32_t(letters.size()));
            ++row.count;
            if (endsLine) {
                cells.rows.push_back(row);
                row = {line, row.first + row.count, 0};
            }
        }
    }
    return cells;
}

std::string keyOf(std::string_view heading)
{
    std::string key = lowerCase(trimmed(heading.substr(0, heading.find_first_of("(["))));
    std::ranges::replace_if(key, [](char letter) { return letter == ' ' || letter == '-'; }, '_');
    return key;
}

/// The number of headings if there is no such column.
size_t findColumn(const std::vector<std::string>& headings, const std::string& name)
{
    for (const std::string& choice : split(name, '|'))
        if (const auto found = std::ranges::find(headings, choice, keyOf); found != headings.end())
            return found - headings.begin();
    return headings.size();
}

struct Header
{
    char separator = ',';
    uint32_t line = 0;
    std::vector<std::string> headings{};
    std::vector<std::string> absent{};
};

/// The first row that lacks the fewest of the `required` headings.
Header findHeader(std::string_view content, const std::vector<std::string>& required)
{
    Header best{.absent = required};
    for (const char separator : {',', ';', '\t', '|'}) {
        const Cells cells = parse(content.substr(0, headBytes), separator);
        for (const Cells::Row& row : cells.rows) {
            Header header{separator, row.line, {}, required};
            for (size_t column = 0; column < row.count; ++column)
                header.headings.emplace_back(cells.at(row, column));
            std::erase_if(header.absent, [&](const std::string& name) {
                return findColumn(header.headings, name) < row.count;
            });
            if (header.absent.size() < best.absent.size())
                best = std::move(header);
            if (best.absent.empty())
                return best;
        }
    }
    return best;
}

/// Whether its only mark may as well set thousands apart as begin the decimals: "1,023".
bool mayBeGrouped(std::string_view number)
{
    number.remove_prefix(number.starts_with('-') ? 1 : 0);
    const size_t mark = number.find_first_not_of("0123456789");
    return mark >= 1 && mark <= 3 && number.size() == mark + 4 && number[0] != '0' &&
           (number[mark] == '.' || number[mark] == ',') &&
           number.find_first_not_of("0123456789", mark + 1) == std::string_view::npos;
}

/// With `decimal` as its decimal mark; the other mark may stand between thousands.
std::optional<double> parseWithMark(std::string number, char decimal)
{
    const size_t group = number.find(decimal == '.' ? ',' : '.');
    if (group != std::string::npos) {
        if (std::min(number.find(decimal), number.size()) != group + 4)
            return std::nullopt;
        number.erase(group, 1);
    }
    std::ranges::replace(number, decimal, '.');
    return parseNumber(number);
}

/// Without the minus sign and the thousands separators of typography.
std::string plainNumber(std::string_view cell)
{
    std::string number(cell);
    for (const auto& [fancy, plain] : {std::pair("\u2212", "-"), {"\u00a0", ""}, {"\u202f", ""}})
        if (const size_t place = number.find(fancy); place != std::string::npos)
            number.replace(place, std::string_view(fancy).size(), plain);
    return number;
}

bool meansMissing(std::string_view cell)
{
    constexpr std::array words{"", "-", "--", "na", "n/a", "#n/a", "nan", "null", "none"};
    if (std::ranges::contains(words, lowerCase(cell)))
        return true;
    return cell.starts_with("-99") && cell.find_first_not_of("90.,", 1) == std::string_view::npos;
}

} // namespace

std::string_view Cells::at(const Row& row, size_t column) const
{
    if (column >= row.count)
        return {};
    const uint32_t start = starts[row.first + column];
    return std::string_view(letters).substr(start, starts[row.first + column + 1] - start);
}

CsvTable::CsvTable(const std::filesystem::path& path, const std::vector<std::string>& required,
                   SparseRows sparseRows)
    : m_path(path)
{
    const std::string file = readFile(path, maxBytes);
    Header header = findHeader(withoutMark(file), required);
    if (!header.absent.empty()) {
        for (std::string& name : header.absent)
            name = name.substr(0, name.find('|'));
        throw Error(Text::tr("%1 has no column named %2. Save it as UTF-8 CSV with these headings.")
                        .arg(path, joined(header.absent)));
    }
    m_separator = header.separator;
    m_headings = header.headings;
    while (m_headings.back().empty())
        m_headings.pop_back();
    m_decimalMarks.resize(m_headings.size());
    m_cells = parse(withoutMark(file), m_separator);
    const uint32_t headerEnd = takeUnitsRow(header.line);
    std::erase_if(m_cells.rows, [&](const Cells::Row& row) {
        size_t filled = 0;
        bool repeatsHeader = row.count == header.headings.size();
        for (size_t column = 0; column < row.count; ++column) {
            const std::string_view cell = m_cells.at(row, column);
            filled += !cell.empty();
            repeatsHeader = repeatsHeader && cell == header.headings[column];
        }
        return row.line <= headerEnd ||
               (sparseRows == SparseRows::Skip && (filled < 2 || repeatsHeader));
    });
}

/// A row without numbers right under the header gives the headings their remarks. Returns the last
/// line of the header.
uint32_t CsvTable::takeUnitsRow(uint32_t headerLine)
{
    const auto row = std::ranges::find(m_cells.rows, headerLine + 1, &Cells::Row::line);
    if (row == m_cells.rows.end())
        return headerLine;
    std::vector<std::string> headings = m_headings;
    for (size_t column = 0; column < headings.size(); ++column) {
        const std::string remark(m_cells.at(*row, column));
        if (remark.find_first_of("0123456789") < 2)
            return headerLine;
        if (!meansMissing(remark))
            headings[column] +=
                remark.find_first_of("([") == 0 ? " " + remark : " (" + remark + ")";
    }
    return std::exchange(m_headings, headings) == headings ? headerLine : row->line;
}

bool CsvTable::hasHeader(const std::filesystem::path& path,
                         const std::vector<std::string>& required)
{
    return findHeader(withoutMark(readBeginning(path, headBytes)), required).absent.empty();
}

std::optional<std::string> CsvTable::heading(const std::string& name) const
{
    const size_t column = findColumn(m_headings, name);
    return column < m_headings.size() ? std::optional(m_headings[column]) : std::nullopt;
}

std::string CsvTable::text(size_t row, const std::string& name) const
{
    return std::string(cell(row, columnOf(name)));
}

double CsvTable::number(size_t row, const std::string& name, double minimum, double maximum) const
{
    return numberAt(row, columnOf(name), minimum, maximum);
}

std::vector<float> CsvTable::measurements(const std::string& name, double minimum,
                                          double maximum) const
{
    const size_t column = columnOf(name);
    std::vector<float> values(rowCount(), missing);
    for (size_t row = 0; row < values.size(); ++row)
        if (!meansMissing(cell(row, column)))
            values[row] = float(numberAt(row, column, minimum, maximum));
    return values;
}

Text CsvTable::place(size_t row) const
{
    return Text::tr("%1, line %2").arg(m_path, m_cells.rows[row].line);
}

size_t CsvTable::columnOf(const std::string& name) const
{
    const size_t column = findColumn(m_headings, name);
    if (column == m_headings.size())
        throw Error(Text::tr("%1 has no column named %2. Save it as UTF-8 CSV with these headings.")
                        .arg(m_path, name));
    return column;
}

std::string_view CsvTable::cell(size_t row, size_t column) const
{
    // A short row was cut off, and a long one holds a separator that has shifted its cells.
    const Cells::Row& cells = m_cells.rows[row];
    bool fits = cells.count >= m_headings.size();
    for (size_t extra = m_headings.size(); extra < cells.count; ++extra)
        fits = fits && m_cells.at(cells, extra).empty();
    if (!fits)
        throw Error(Text::tr("%1 has %2 cells under %3 headings. The file is cut off, or a value "
                             "holds the separator and needs quotes.")
                        .arg(place(row), cells.count, m_headings.size()));
    return m_cells.at(cells, column);
}

double CsvTable::numberAt(size_t row, size_t column, double minimum, double maximum) const
{
    const std::string text = plainNumber(cell(row, column));
    const auto reading = [&](char mark) {
        const std::optional<double> number = parseWithMark(text, mark);
        return number && *number >= minimum && *number <= maximum ? number : std::nullopt;
    };
    const std::optional<double> withPoint = reading('.');
    const std::optional<double> withComma = reading(',');
    if (!withPoint && !withComma)
        throw Error(Text::tr("%1: %2 must be a number from %3 to %4, not '%5'.")
                        .arg(place(row), m_headings[column], minimum, maximum, text));
    if (!withPoint || !withComma || withPoint == withComma)
        return withPoint ? *withPoint : *withComma;
    const char mark = decimalMark(column);
    if (mark == 0)
        throw Error(Text::tr("%1: '%2' may mean %3 or %4. Save %5 without thousands separators, "
                             "and with other than three decimals.")
                        .arg(place(row), text, *withPoint, *withComma, m_headings[column]));
    return mark == '.' ? *withPoint : *withComma;
}

/// As the column's other numbers show it, or 0 if they do not.
char CsvTable::decimalMark(size_t column) const
{
    std::optional<char>& known = m_decimalMarks[column];
    bool hasComma = false;
    for (size_t row = 0; !known && row < rowCount(); ++row) {
        const std::string_view text = m_cells.at(m_cells.rows[row], column);
        const size_t mark = text.find_last_of(".,");
        hasComma = hasComma || text.contains(',');
        if (mark != std::string_view::npos && !mayBeGrouped(text))
            known = text[mark];
    }
    if (!known)
        known = m_separator == ',' && !hasComma ? '.' : '\0';
    return *known;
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
