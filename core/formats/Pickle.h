#pragma once

#include "formats/Json.h"

namespace solarflow {

/// The data in a Python pickle, read without importing or calling anything that it names.
/// Dictionaries, lists, tuples, numbers and strings become their JSON counterparts. A PyTorch
/// tensor becomes {"storage", "type", "offset", "shape", "stride"}, and any other object null.
/// Nothing if the bytes are not a whole pickle.
std::optional<Json> readPickle(std::string_view bytes);
/// The same for the pickle that `bytes` begin with, which it removes from them.
std::optional<Json> takePickle(std::string_view& bytes);

} // namespace solarflow
