#include "dataset/import/Stack.h"

#include "field/Error.h"
#include "field/Interval.h"
#include "field/Strings.h"
#include "formats/ImageFile.h"
#include "formats/NetcdfFile.h"
#include "formats/Npy.h"

#include <algorithm>
#include <map>

namespace solarflow {
namespace {

namespace fs = std::filesystem;

enum class Kind { None, Image, Npy, Hdf5 };

Kind kindOf(const fs::path& path)
{
    using enum Kind;
    const std::map<std::string, Kind> kinds{{".png", Image}, {".jpg", Image}, {".jpeg", Image},
                                            {".npy", Npy},   {".h5", Hdf5},   {".hdf5", Hdf5}};
    const auto found = kinds.find(lowerCase(path.extension().string()));
    return found == kinds.end() ? None : found->second;
}

std::string chosenArray(const NetcdfFile& file, const fs::path& path, const std::string& wanted)
{
    std::vector<std::string> names = file.variables();
    std::erase_if(names, [&](const std::string& name) { return file.shape(name).size() < 2; });
    for (const std::string& name : names)
        if (lowerCase(name) == (wanted.empty() ? "tensor" : lowerCase(wanted)) ||
            (wanted.empty() && names.size() == 1))
            return name;
    throw Error(
        names.empty()
            ? Text::tr("%1 has no array of fields outside its groups. Save one as .npy.").arg(path)
            : Text::tr("%1 has the arrays %2. Choose one with --array.").arg(path, joined(names)));
}

void takeShape(Stack& stack, std::vector<size_t> shape)
{
    std::vector<std::string> lengths(shape.size());
    std::ranges::transform(shape, lengths.begin(), [](size_t n) { return std::to_string(n); });
    if (shape.size() > 2 && shape.back() == 1)
        shape.pop_back();
    const size_t axes = shape.size();
    // Fewer columns are rather the components of a vector, or colours.
    constexpr size_t fewestColumns = 5;
    if (axes < 2 || axes > 4 || std::ranges::contains(shape, 0) || shape.back() < fewestColumns ||
        double(shape[axes - 2]) * double(shape.back()) > Grid::maxCells)
        throw Error(Text::tr("%1 has the shape (%2). Give scalar fields of at most %3 cells as "
                             "(case, row, column) or (case, frame, row, column).")
                        .arg(stack.path, joined(lengths), Grid::maxCells));
    stack.cases = axes > 2 ? shape[0] : 1;
    stack.frames = axes > 3 ? shape[1] : 1;
    stack.rows = int(shape[axes - 2]);
    stack.columns = int(shape.back());
}

} // namespace

bool isStackName(const fs::path& path)
{
    return kindOf(path) != Kind::None;
}

Stack Stack::describe(const fs::path& path, const std::string& array)
{
    Stack stack{path};
    if (kindOf(path) == Kind::Image) {
        std::tie(stack.rows, stack.columns) = imageSize(path);
        stack.bands = 3;
    } else if (kindOf(path) == Kind::Npy) {
        takeShape(stack, NpyArray(path).shape());
    } else {
        const NetcdfFile file(path, NetcdfFile::Mode::Read);
        stack.array = chosenArray(file, path, array);
        takeShape(stack, file.shape(stack.array));
    }
    return stack;
}

std::function<Field(size_t, size_t)> Stack::open() const
{
    if (kindOf(path) == Kind::Image)
        return [file = path](size_t, size_t) { return readImage(file); };
    std::function<void(size_t, size_t, std::span<float>)> fill;
    if (kindOf(path) == Kind::Npy) {
        fill = [npy = NpyArray(path), count = frames](size_t number, size_t frame,
                                                      std::span<float> values) {
            npy.copy((number * count + frame) * values.size(), values);
        };
    } else {
        fill = [file = std::make_shared<NetcdfFile>(path, NetcdfFile::Mode::Read),
                name = array](size_t number, size_t frame, std::span<float> values) {
            std::vector<size_t> count = file->shape(name);
            std::vector<size_t> start(count.size());
            const size_t leading = count.size() - (count.back() == 1 ? 3 : 2);
            for (size_t axis = 0; axis < leading; ++axis)
                std::tie(start[axis], count[axis]) = std::pair(axis == 0 ? number : frame, 1);
            std::ranges::copy(file->read(name, start, count), values.begin());
        };
    }
    return [fill, blank = Field(rows, columns)](size_t number, size_t frame) {
        Field field = blank;
        fill(number, frame, field.values());
        std::ranges::replace_if(
            field.values(), [](float value) { return std::isinf(value); }, missing);
        return field;
    };
}

} // namespace solarflow
