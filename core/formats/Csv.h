#pragma once

#include "field/Text.h"

#include <filesystem>
#include <string>
#include <vector>

namespace solarflow {

/// A table as people save it: with commas, semicolons, tabs or bars, decimal commas, a byte-order
/// mark, any line ending, blank rows and notes around it, and headings in any letter case.
class CsvTable
{
public:
    /// The header is the first row that has all the `required` headings, given in lower case.
    /// Throws Error if there is none.
    CsvTable(const std::filesystem::path& path, const std::vector<std::string>& required);

    size_t rowCount() const { return m_rows.size(); }
    /// Without surrounding blanks. These throw Error, naming the line, for an unusable cell.
    const std::string& text(size_t row, const std::string& heading) const;
    double number(size_t row, const std::string& heading, double minimum, double maximum) const;

    /// "file, line 7", to begin a message about a row.
    Text place(size_t row) const;

    struct Row
    {
        size_t line = 0;
        std::vector<std::string> cells{};
    };

private:
    std::filesystem::path m_path;
    std::vector<std::string> m_headings;
    std::vector<Row> m_rows;
};

/// A text as one CSV cell that no spreadsheet takes for a formula.
std::string csvText(const std::string& text);
/// A number as one CSV cell; empty if it is not finite.
std::string csvNumber(double number);

} // namespace solarflow
