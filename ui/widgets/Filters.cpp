#include "ui/widgets/Filters.h"

#include "ui/Wording.h"
#include "ui/state/Selection.h"

namespace solarflow {

QComboBox* splitFilter()
{
    auto* box = new QComboBox;
    box->setAccessibleName(Selection::tr("Split"));
    box->addItem(Selection::tr("All splits"));
    for (const Split split : {Split::Train, Split::Validation, Split::Test})
        box->addItem(translated(splitName(split)));
    return box;
}

QComboBox* siteFilter(Selection& selection)
{
    auto* box = new QComboBox;
    box->setAccessibleName(Selection::tr("Site"));
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(11);
    const auto showSite = [box, &selection] {
        box->setCurrentIndex(selection.site().value_or(-1) + 1);
    };
    const auto showSites = [=, &selection] {
        box->clear();
        box->addItem(Selection::tr("All sites"));
        if (selection.data())
            for (const Site& site : selection.data()->description().sites)
                box->addItem(QString::fromStdString(site.name));
        showSite();
    };
    showSites();
    QObject::connect(&selection, &Selection::dataChanged, box, showSites);
    QObject::connect(&selection, &Selection::siteChanged, box, showSite);
    QObject::connect(box, &QComboBox::activated, &selection,
                     [box, &selection] { selection.setSite(filterValue<int>(*box)); });
    return box;
}

} // namespace solarflow
