#include "gui/window/cutbar.h"

#include "base/text.h"
#include "base/tr.h"
#include "gui/look/widgets.h"
#include "report/costwords.h"
#include "report/words.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QHBoxLayout>

namespace incmap {

namespace {

QStringList cutsAsLines(const CutList &cuts)
{
    QStringList lines;
    for (const Cut &cut : cuts)
        lines << printable(cut.from + u':' + cut.to);
    return lines;
}

QString trialText(const OpenedRelease &opened)
{
    const CutList cuts = opened.cuts();
    const QString what =
        cuts.size() == 1
            ? Tr::tr("Trial without %1 → %2.")
                  .arg(printable(baseName(cuts.front().from)), printable(baseName(cuts.front().to)))
            : Tr::tr("Trial without %Ln include(s).", nullptr, int(cuts.size()));
    const AnalyzedProject &project = *opened.project;
    const std::optional<BothSides<qint64>> &totals = project.lines ? project.lines : project.totals;
    const Measure &measure = project.lines ? *linesMeasure() : *filesMeasure();
    return QStringList{
        what,
        totals ? Tr::tr("%1: %2 → %3 (%4).")
                     .arg(measure.quantityText(), numbersText(*totals, measure)[Before],
                          numbersText(*totals, measure)[After], changeOfTotalText(*totals))
               : QString(),
        Tr::tr("Nothing on disk changes.")}
        .join(QLatin1String("  "));
}

} // namespace

QWidget *makeCutBar(Document *document)
{
    auto *bar = new QWidget;
    auto *text = new ElidedLabel;
    text->setObjectName("trial");
    auto *row = new QHBoxLayout;
    row->setContentsMargins(14, 5, 8, 6);
    row->setSpacing(6);
    row->addWidget(text, 1);
    const auto add = [&](const QString &label, const char *name, const std::function<void()> &run) {
        QPushButton *button = pushButton(label, QLatin1String(name));
        QObject::connect(button, &QPushButton::clicked, bar, run);
        row->addWidget(button);
        return button;
    };
    add(Tr::tr("Undo"), "undoLastCut",
        [document] { document->go(document->destination().withoutLastCuts()); });
    add(Tr::tr("Copy the cuts"), "copyCuts", [document] {
        QGuiApplication::clipboard()->setText(cutsAsLines(document->opened().cuts()).join(u'\n')
                                              + u'\n');
        emit document->noticed(Tr::tr("The cuts are on the clipboard, one on each line."));
    });
    QPushButton *patch =
        add(Tr::tr("Make a patch…"), "makePatch", [document] { emit document->patchRequested(); });
    add(Tr::tr("End the trial"), "stopCutting",
        [document] { document->go(document->place().withoutCuts()); });
    makeSurface(bar, "trialBar")->addLayout(row);
    bar->hide();
    QObject::connect(document, &Document::releaseChanged, bar, [document, bar, text, patch] {
        const OpenedRelease &opened = document->opened();
        bar->setVisible(opened.isTrial());
        patch->setVisible(opened.canAskCompiler());
        text->setText(opened.isTrial() ? trialText(opened) : QString());
        text->setToolTip(plainTooltip(cutsAsLines(opened.cuts()).mid(0, 30)));
    });
    return bar;
}

} // namespace incmap
