#pragma once

#include <filesystem>
#include <map>
#include <span>
#include <string>
#include <variant>
#include <vector>

namespace solarflow {

using Attributes = std::map<std::string, std::variant<std::string, double>>;

/// A NetCDF file, safe to use from any thread. Every failure is an Error that names it.
class NetcdfFile
{
public:
    enum class Mode { Read, Create };
    enum class Type { Float, Double };

    /// `shownAs` is what messages call a file that was unpacked from another.
    NetcdfFile(const std::filesystem::path& path, Mode mode, const std::string& shownAs = {});
    ~NetcdfFile();
    NetcdfFile(const NetcdfFile&) = delete;
    NetcdfFile& operator=(const NetcdfFile&) = delete;

    /// A length of 0 makes the dimension unlimited.
    void addDimension(const std::string& name, size_t length);
    /// Floats are stored a record to a chunk, with NaN as their fill value.
    void addVariable(const std::string& name, Type type, const std::vector<std::string>& dimensions,
                     const Attributes& attributes);
    void addGlobalAttributes(const Attributes& attributes);

    void write(const std::string& variable, std::span<const double> values);
    /// A record is all values at one index of a variable's first dimension.
    void writeRecord(const std::string& variable, size_t record, std::span<const float> values);
    void writeRecord(const std::string& variable, size_t record, std::span<const double> values);
    void readRecord(const std::string& variable, size_t record, std::span<float> values) const;

    /// A box of values in physical units: masked by the CF conventions, then unpacked. Missing
    /// values are NaN.
    std::vector<double> read(const std::string& variable, const std::vector<size_t>& start,
                             const std::vector<size_t>& count) const;
    /// The entries of a one-dimensional variable of strings; none for another type.
    std::vector<std::string> strings(const std::string& variable) const;

    /// Those that hold numbers.
    std::vector<std::string> variables() const;
    std::vector<std::string> dimensions(const std::string& variable) const;
    std::vector<size_t> shape(const std::string& variable) const;
    /// These are empty if there is no such attribute.
    std::string text(const std::string& variable, const std::string& name) const;
    std::string globalText(const std::string& name) const;

    /// Unlike the destructor, reports a failure to flush.
    void close();

private:
    struct Slab
    {
        int variable;
        std::vector<size_t> start;
        std::vector<size_t> count;
    };

    Slab slab(const std::string& variable, size_t record, size_t size) const;
    int variableId(const std::string& name) const;
    std::vector<int> dimensionIds(int variable) const;
    std::string attributeText(int variable, const std::string& name) const;
    std::vector<double> attributeNumbers(int variable, const char* name) const;
    void cacheChunksOf(const Slab& slab) const;
    void unpack(int variable, std::span<double> values) const;
    void addAttributes(int variable, const Attributes& attributes);
    void check(int status) const;

    std::string m_name;
    Mode m_mode;
    int m_id = -1;
};

} // namespace solarflow
