#include "ui/publish/ExportDialog.h"

#include "ui/Wording.h"
#include "ui/state/Selection.h"
#include "ui/widgets/Figure.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/SaveDialog.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QPushButton>
#include <QSpinBox>

namespace solarflow {

ExportDialog::ExportDialog(const Selection& selection, QWidget& window)
    : QDialog(&window), m_selection(selection), m_form(new QFormLayout(this)),
      m_subject(new QComboBox), m_format(new QComboBox), m_size(new QComboBox),
      m_width(new QSpinBox), m_height(new QSpinBox), m_dpi(new QSpinBox),
      m_dark(new QCheckBox(tr("Dar&k background"))), m_measure(quietLabel({}, 0.9))
{
    setWindowTitle(tr("Export"));
    m_subject->setMinimumContentsLength(38);
    m_subject->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_subject->setMaxVisibleItems(20);
    m_width->setRange(Paper::narrowest, Paper::widest);
    m_height->setRange(Paper::narrowest - 1, Paper::widest);
    m_height->setSpecialValueText(tr("To fit"));
    for (QSpinBox* side : {m_width, m_height})
        side->setSuffix(tr(" pixels"));
    m_dpi->setRange(72, 1000);
    m_dpi->setValue(Paper().dpi);
    m_dpi->setSuffix(tr(" dpi"));

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_copy = buttons->addButton(tr("Copy the co&mmand"), QDialogButtonBox::ResetRole);
    QPushButton* save = buttons->addButton(tr("&Save…"), QDialogButtonBox::AcceptRole);
    m_form->setSizeConstraint(QLayout::SetFixedSize);
    m_form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    m_form->addRow(tr("&What"), m_subject);
    m_form->addRow(tr("&Format"), m_format);
    m_form->addRow(tr("Si&ze"), m_size);
    m_form->addRow(tr("Wi&dth"), m_width);
    m_form->addRow(tr("&Height"), m_height);
    m_form->addRow(tr("&Resolution"), m_dpi);
    m_form->addRow(QString(), m_measure);
    m_form->addRow(QString(), m_dark);
    m_form->addRow(buttons);
    save->setDefault(true);

    connect(m_subject, &QComboBox::activated, this, &ExportDialog::showFormats);
    connect(m_format, &QComboBox::activated, this, &ExportDialog::showSizes);
    connect(m_size, &QComboBox::activated, this, &ExportDialog::showPaper);
    for (QSpinBox* box : {m_width, m_dpi})
        connect(box, &QSpinBox::valueChanged, this, &ExportDialog::showPaper);
    connect(m_copy, &QPushButton::clicked, this, &ExportDialog::commandRequested);
    connect(m_copy, &QPushButton::clicked, this, &QDialog::reject);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons, &QDialogButtonBox::accepted, this, [this, &window] {
        accept();
        askWhereToSave(window, windowTitle(), output().path,
                       [this, wanted = output()](const QString& path) {
                           Output named = wanted;
                           named.path = path;
                           emit chosen(named);
                       });
    });
}

void ExportDialog::prepare(const QString& figure, const QString& note)
{
    m_note = note;
    m_subjects.clear();
    m_subject->clear();
    const QStringList pictures{"pdf", "png"};
    if (m_selection.option("page") == "present")
        addSubject(tr("This slide"), {"slide", pictures});
    for (const Figure* shown : Figure::shownIn(*parentWidget()))
        addSubject(shown->title().isEmpty() ? shown->objectName() : shown->title(),
                   {shown->objectName(),
                    shown->hasNumbers() ? pictures + QStringList{"csv"} : pictures,
                    shown->objectName()});
    for (int i = 0; const QString& slide : viewOption("slide").choices)
        addSubject(tr("Film: %1").arg(slideNames()[i++]), {slide, {"mp4", "gif"}, {}, slide});
    addSubject(tr("The scene's fields, with every level"), {"fields", {"nc"}});
    const auto place = std::ranges::find(m_subjects, figure, &Subject::name);
    m_subject->setCurrentIndex(place == m_subjects.end() ? 0 : int(place - m_subjects.begin()));
    showFormats();
}

void ExportDialog::addSubject(const QString& title, const Subject& subject)
{
    m_subjects << subject;
    m_subject->addItem(title);
}

void ExportDialog::showFormats()
{
    const QMap<QString, QString> names{{"pdf", tr("PDF, with real text")},
                                       {"png", "PNG"},
                                       {"csv", tr("CSV of its numbers")},
                                       {"mp4", "MP4"},
                                       {"gif", "GIF"},
                                       {"nc", "CF NetCDF"}};
    const QVariant chosen = m_format->currentData();
    m_format->clear();
    for (const QString& format : m_subjects[m_subject->currentIndex()].formats)
        m_format->addItem(names[format], format);
    m_format->setCurrentIndex(std::max(m_format->findData(chosen), 0));
    showSizes();
}

void ExportDialog::showSizes()
{
    const Output usual = output();
    const bool isPicture = usual.kind() == Output::Kind::Picture;
    const bool isFilm = usual.kind() == Output::Kind::Film;
    const QString chosen = isPicture ? m_size->currentText() : QString();
    m_size->clear();
    if (isFilm) {
        for (const int width : {960, 1280, 1920, 3840})
            m_size->addItem(QString("%1 × %2").arg(width).arg(width * 9 / 16), width);
    } else {
        const QStringList names{tr("One column, %1 mm"), tr("One and a half columns, %1 mm"),
                                tr("Two columns, %1 mm")};
        for (int i = 0; const auto& [name, millimetres] : columnWidths())
            m_size->addItem(names[i++].arg(millimetres), millimetres);
    }
    m_size->setCurrentIndex(isFilm ? m_size->findData(usual.usualWidth()) : m_size->count() - 1);
    m_size->addItem(tr("Another size"));
    m_size->setCurrentText(chosen);
    for (QWidget* row : std::initializer_list<QWidget*>{m_size, m_width, m_height, m_dark})
        m_form->setRowVisible(row, isPicture || isFilm);
    for (QWidget* row : std::initializer_list<QWidget*>{m_dpi, m_measure})
        m_form->setRowVisible(row, isPicture);
    m_copy->setEnabled(hasCommand());
    showPaper();
}

void ExportDialog::showPaper()
{
    const QVariant preset = m_size->currentData();
    m_width->setEnabled(!preset.isValid());
    if (preset.isValid())
        m_width->setValue(output().kind() == Output::Kind::Film
                              ? preset.toInt()
                              : pixelsOf(preset.toDouble(), m_dpi->value()));
    m_measure->setText(
        tr("%1 mm wide in print").arg(qRound(25.4 * m_width->value() / m_dpi->value())));
}

Output ExportDialog::output() const
{
    const Subject& subject = m_subjects[m_subject->currentIndex()];
    return {subject.name + "." + m_format->currentData().toString(),
            subject.figure,
            subject.slide,
            m_note,
            {m_width->value(), m_height->value() < Paper::narrowest ? 0 : m_height->value(),
             m_dpi->value(), m_dark->isChecked()}};
}

bool ExportDialog::hasCommand() const
{
    return m_selection.option("page") != "train" || output().figure.isEmpty();
}

} // namespace solarflow
