#include "ui/WelcomePage.h"

#include "ui/widgets/Labels.h"

#include <QVBoxLayout>

namespace solarflow {

WelcomePage::WelcomePage(const QList<QAction*>& ways)
{
    fillWith(this, QPalette::Base);
    auto* buttons = new QHBoxLayout;
    buttons->addStretch();
    for (QAction* way : ways)
        buttons->addWidget(buttonFor(way));
    buttons->addStretch();

    auto* layout = new QVBoxLayout(this);
    layout->setSpacing(12);
    layout->addStretch(2);
    layout->addWidget(plainLabel(tr("No data set is open"), 1.45, QFont::DemiBold), 0,
                      Qt::AlignHCenter);
    layout->addWidget(
        quietLabel(tr(
            "Drop a data set here, or ERA5, SolarCube, NetCDF or station files to import them.")),
        0, Qt::AlignHCenter);
    layout->addLayout(buttons);
    layout->addStretch(3);
}

} // namespace solarflow
