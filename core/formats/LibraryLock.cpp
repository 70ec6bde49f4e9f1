#include "formats/LibraryLock.h"

#include <hdf5.h>

namespace solarflow {

std::unique_lock<std::recursive_mutex> lockFileLibraries()
{
    static std::recursive_mutex mutex;
    std::unique_lock lock(mutex);
    // Failures become exceptions. HDF5 would also print them, by a setting that is per thread.
    H5Eset_auto2(H5E_DEFAULT, nullptr, nullptr);
    return lock;
}

} // namespace solarflow
