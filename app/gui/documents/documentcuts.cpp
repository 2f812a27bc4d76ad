// The part of Document that tries cuts.

#include "gui/documents/document.h"

namespace incmap {

void Document::tryCuts(CutList cuts)
{
    CutSteps steps = wantedCuts();
    for (const CutList &step : steps)
        std::erase_if(cuts, [&step](const Cut &cut) { return std::ranges::count(step, cut) > 0; });
    if (cuts.empty())
        return;
    steps.push_back(std::move(cuts));
    setCuts(std::move(steps));
}

void Document::undoCut()
{
    if (const CutSteps steps = wantedCuts(); !steps.empty())
        setCuts({steps.begin(), steps.end() - 1});
}

void Document::takeBack(const Cut &cut)
{
    CutSteps steps = wantedCuts();
    for (CutList &step : steps)
        std::erase(step, cut);
    std::erase(steps, CutList());
    setCuts(std::move(steps));
}

void Document::setCuts(CutSteps steps)
{
    load([mark = Bookmark(m_state).with(steps), opened = m_state.opened](Progress &progress) {
        return mark.restore(opened, progress);
    });
    m_wantedCuts = std::move(steps);
}

CutSteps Document::wantedCuts() const
{
    return m_loading->isRunning() && m_wantedCuts ? *m_wantedCuts : opened().cutSteps;
}

} // namespace incmap
