#pragma once

#include "field/Text.h"

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace solarflow {

/// A table as people save it: with commas, semicolons, tabs or bars, decimal commas, a byte-order
/// mark, any line ending, a row of units, blank rows and notes around it, and headings in any case.
///
/// Headings are asked for in lower case, with underscores for blanks and without a remark in
/// brackets: "ghi" finds "GHI (W/m2)". "time|date" is the first of the two that the table has.
class CsvTable
{
public:
    /// A row with fewer than two filled cells is a blank or a note, unless its place has a meaning.
    enum class SparseRows { Skip, Keep };

    /// The header is the first row that has all the `required` headings. Throws Error if there is
    /// none.
    CsvTable(const std::filesystem::path& path, const std::vector<std::string>& required,
             SparseRows sparseRows = SparseRows::Skip);

    /// Whether the constructor would find a header. It reads only the file's beginning.
    static bool hasHeader(const std::filesystem::path& path,
                          const std::vector<std::string>& required);

    size_t rowCount() const { return m_cells.rows.size(); }
    /// A heading as the file spells it, or nothing if there is no such column.
    std::optional<std::string> heading(const std::string& name) const;

    /// Without surrounding blanks. These throw Error, naming the line, for an unusable cell.
    std::string text(size_t row, const std::string& name) const;
    double number(size_t row, const std::string& name, double minimum, double maximum) const;
    /// A whole column, with NaN where a cell is empty, a word such as NA, or a mark such as -999.
    std::vector<float> measurements(const std::string& name, double minimum, double maximum) const;

    /// "file, line 7", to begin a message about a row.
    Text place(size_t row) const;

    /// All cells end to end, since a year of minutes has millions.
    struct Cells
    {
        struct Row
        {
            uint32_t line;
            uint32_t first;
            uint32_t count;
        };

        std::string letters;
        std::vector<uint32_t> starts{0};
        std::vector<Row> rows;

        std::string_view at(const Row& row, size_t column) const;
    };

private:
    uint32_t takeUnitsRow(uint32_t headerLine);
    size_t columnOf(const std::string& name) const;
    std::string_view cell(size_t row, size_t column) const;
    double numberAt(size_t row, size_t column, double minimum, double maximum) const;
    char decimalMark(size_t column) const;

    std::filesystem::path m_path;
    char m_separator = ',';
    std::vector<std::string> m_headings;
    Cells m_cells;
    /// For each column, once it is needed.
    mutable std::vector<std::optional<char>> m_decimalMarks;
};

/// A text as one CSV cell that no spreadsheet takes for a formula.
std::string csvText(const std::string& text);
/// A number as one CSV cell; empty if it is not finite.
std::string csvNumber(double number);

} // namespace solarflow
