#pragma once

#include <QList>
#include <QString>

namespace solarflow {

/// The code of each language that the window speaks, and its name in that language.
const QList<std::pair<QString, QString>>& languages();

/// The code of the one in use.
QString currentLanguage();

/// Sets the words and the formats of numbers and dates, for what is made from then on. `code` is
/// a locale's name or "system". A system's language that is not among languages() gets English
/// words; any other throws Error.
void useLanguage(const QString& code);

} // namespace solarflow
