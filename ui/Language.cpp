#include "ui/Language.h"

#include "field/Error.h"

// A static library's resources are only linked if they are named.
static void linkCatalogues() // NOLINT(misc-use-anonymous-namespace): the macro needs global scope.
{
    Q_INIT_RESOURCE(catalogues);
}

namespace solarflow {

const QList<std::pair<QString, QString>>& languages()
{
    static const QList<std::pair<QString, QString>> all{
        {"en", "English"},
        {"de", "Deutsch (von einem Sprachmodell übersetzt)"},
        {"zh_CN", "简体中文（由语言模型翻译）"}};
    return all;
}

QString currentLanguage()
{
    const auto* translator = QCoreApplication::instance()->findChild<QTranslator*>();
    return translator ? translator->objectName() : "en";
}

void useLanguage(const QString& code)
{
    const bool isSystem = code.compare("system", Qt::CaseInsensitive) == 0;
    const QLocale locale = isSystem ? QLocale::system() : QLocale(code);
    const QLocale::Language spoken = QLocale(locale.uiLanguages().value(0)).language();
    const auto known = std::ranges::find(
        languages(), spoken, [](const auto& each) { return QLocale(each.first).language(); });
    if (known == languages().end() && !isSystem)
        throw Error(
            Text::tr("There is no language '%1'. Use en, de or zh.").arg(code.toStdString()));
    QLocale::setDefault(locale);

    linkCatalogues();
    QCoreApplication* application = QCoreApplication::instance();
    qDeleteAll(application->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly));
    const QString name = known == languages().end() ? "en" : known->first;
    for (const QString& file :
         {":/i18n/solarflow_" + name,
          QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_" + name})
        if (auto* translator = new QTranslator(application); translator->load(file)) {
            translator->setObjectName(name);
            QCoreApplication::installTranslator(translator);
        }
}

} // namespace solarflow
