#include "ui/widgets/TabOrder.h"

#include <QLayout>
#include <QScrollArea>

namespace solarflow {
namespace {

void gather(QWidget& widget, QList<QWidget*>& order);

void gather(const QLayout& layout, QList<QWidget*>& order)
{
    for (int i = 0; i < layout.count(); ++i) {
        if (QLayoutItem* item = layout.itemAt(i); item->widget())
            gather(*item->widget(), order);
        else if (item->layout())
            gather(*item->layout(), order);
    }
}

void gather(QWidget& widget, QList<QWidget*>& order)
{
    if (const auto* area = qobject_cast<QScrollArea*>(&widget)) {
        gather(*area->widget(), order);
    } else if (widget.layout()) {
        gather(*widget.layout(), order);
        // Such as a figure's button, which floats over it.
        for (QWidget* child : widget.findChildren<QWidget*>(Qt::FindDirectChildrenOnly))
            if (!child->isWindow() && !child->layout() && child->focusPolicy() & Qt::TabFocus &&
                !order.contains(child) && !qobject_cast<QScrollArea*>(child))
                order << child;
    } else if (widget.focusPolicy() & Qt::TabFocus) {
        order << &widget;
    }
}

} // namespace

void orderTabsAsLaidOut(QWidget& root)
{
    QList<QWidget*> order;
    gather(root, order);
    for (int i = 1; i < order.size(); ++i)
        QWidget::setTabOrder(order[i - 1], order[i]);
}

} // namespace solarflow
