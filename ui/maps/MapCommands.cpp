#include "ui/maps/MapCommands.h"

#include "ui/maps/LinkedMaps.h"
#include "ui/widgets/Options.h"

#include <QAction>

namespace solarflow {

void addMapCommands(QWidget& owner, LinkedMaps& maps, Selection& selection)
{
    const auto zoom = [&](const QString& text, const QList<QKeySequence>& keys, double factor) {
        owner.addAction(text, &maps, [&maps, factor] { maps.zoom(factor); })->setShortcuts(keys);
    };
    const auto move = [&](const QString& text, Qt::Key key, int down, int right) {
        owner.addAction(text, Qt::SHIFT | key, &maps, [=, &maps] { maps.moveMark(down, right); });
    };
    owner.addAction(QString())->setSeparator(true);
    zoom(LinkedMaps::tr("Zoom in"), {Qt::Key_Plus, Qt::Key_Equal}, 1.5);
    zoom(LinkedMaps::tr("Zoom out"), {Qt::Key_Minus}, 1 / 1.5);
    zoom(LinkedMaps::tr("Show the whole tile"), {Qt::Key_0}, 1e-9);
    owner.addAction(QString())->setSeparator(true);
    move(LinkedMaps::tr("Pixel to the north"), Qt::Key_Up, -1, 0);
    move(LinkedMaps::tr("Pixel to the south"), Qt::Key_Down, 1, 0);
    move(LinkedMaps::tr("Pixel to the west"), Qt::Key_Left, 0, -1);
    move(LinkedMaps::tr("Pixel to the east"), Qt::Key_Right, 0, 1);
    owner.addAction(LinkedMaps::tr("No pixel"), Qt::Key_Escape, &maps,
                    [&selection] { selection.setPixel({}); });

    QObject::connect(&maps, &LinkedMaps::cellPicked, &selection, &Selection::setPixel);
    QObject::connect(&selection, &Selection::pixelChanged, &maps,
                     [&] { maps.setMarkedCell(selection.pixel()); });
    maps.setMarkedCell(selection.pixel());
    QObject::connect(&maps, &LinkedMaps::zoomed, &selection, [&](const QList<double>& part) {
        selection.setOption("zoom", numbersText(part));
    });
    followOption(selection, "zoom", &maps,
                 [&](const QString& part) { maps.setZoom(numbersIn(part)); });
}

} // namespace solarflow
