#pragma once

#include "field/SampleSource.h"
#include "field/Settings.h"

#include <QMap>
#include <QStringList>

namespace solarflow {

/// One of the choices that make up a view. Its key is also its flag in `solarflow render` and its
/// name in a workspace.
struct ViewOption
{
    QString key;
    /// The pages that it changes; "film" and "fields" stand for those outputs.
    QStringList pages;
    /// For the command line, so in English.
    QString help;
    /// The words that it takes, in the order of its control's entries.
    QStringList choices{};
    /// Or the least and greatest of each of the numbers that it takes. With neither, any text.
    QList<std::pair<double, double>> numbers{};
    /// It means nothing for another data set.
    bool isOfData = false;
};

const std::vector<ViewOption>& viewOptions();
/// Throws Error if there is none with this key.
const ViewOption& viewOption(const QString& key);
/// The place of a value among an option's choices; 0 for the default.
int choiceIndex(const QString& key, const QString& value);
/// As it is stored, however it was typed. Throws Error if the option cannot take it.
QString checkedOption(const QString& key, const QString& value);

/// From and to "1,2.5".
QList<double> numbersIn(const QString& value);
QString numbersText(const QList<double>& numbers);

/// All that decides what the window shows: a bookmark, the heart of a workspace, or a command.
struct View
{
    /// What openDataset() takes; empty if none is open.
    QString data{};
    /// What openModel() takes. Without them, those that suit the data.
    QString model{};
    std::optional<QStringList> rivals{};
    SettingValues overrides{};
    /// An option that is left out has its default.
    QMap<QString, QString> options{};

    bool operator==(const View&) const = default;
};

// A site is named by its code, name or tile number, and a scene by its number or as SITE@TIME,
// which still holds after more data has been imported. The last two throw Error if none matches.

QString siteKey(const DataDescription& data, int site);
QString sceneKey(const SampleSource& data, size_t scene);
int siteNamed(const SampleSource& data, const QString& key);
size_t sceneNamed(const SampleSource& data, const QString& key);

} // namespace solarflow
