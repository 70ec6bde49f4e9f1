#pragma once

#include "field/Error.h"

#include <QFileInfo>
#include <QTemporaryDir>

namespace solarflow {

/// A hidden folder beside a file that another program or library is to write, so that the file
/// appears whole or not at all.
class StagedFile
{
public:
    explicit StagedFile(const QString& target)
        : m_target(target.toStdString()),
          m_folder(QFileInfo(target).absolutePath() + "/.solarflow-XXXXXX")
    {
        if (!m_folder.isValid())
            throw Error(Text::tr("Cannot write %1: %2. Check the folder.")
                            .arg(m_target, m_folder.errorString().toStdString()));
    }

    std::filesystem::path folder() const { return m_folder.path().toStdString(); }
    void commit(const std::filesystem::path& written)
    {
        std::filesystem::rename(written, m_target);
    }

private:
    std::filesystem::path m_target;
    QTemporaryDir m_folder;
};

} // namespace solarflow
