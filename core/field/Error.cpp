#include "field/Error.h"

namespace solarflow {

Text describe(const std::exception& exception)
{
    if (const auto* error = dynamic_cast<const Error*>(&exception))
        return error->text();
    if (const auto* error = dynamic_cast<const std::filesystem::filesystem_error*>(&exception))
        return Text::tr("Cannot use %1: %2. Check the path, its permissions and the free space.")
            .arg(error->path1(), error->code().message());

    // LibTorch appends a stack trace to its first line, and has no one type for failed allocations.
    const std::string_view all = exception.what();
    const std::string cause(all.substr(0, all.find('\n')));
    if (dynamic_cast<const std::bad_alloc*>(&exception) || cause.contains("out of memory") ||
        cause.contains("can't allocate memory"))
        return Text::tr("Out of memory. Use a smaller batch, crop or network.");
    return Text::tr("Unexpected failure: %1").arg(cause);
}

} // namespace solarflow
