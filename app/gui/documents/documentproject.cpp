// The part of Document that moves about in a whole release.

#include "gui/documents/document.h"

namespace incmap {

void Document::showProjectView(ProjectView view)
{
    m_state.project.view = view;
    showSummary();
    emit projectViewChanged();
}

void Document::showItem(const QString &path)
{
    // In a timeline it may belong to another release.
    const ProjectFramePtr &frame = opened().project->frame;
    const FolderTree &tree = frame ? frame->tree : opened().project->tree;
    const int item = tree.find(path);
    showSummary();
    if (item > FolderTree::root) {
        changeFolds([&](FoldChoices &folds) {
            if (!Folds(frame ? frame->marked : opened().project->marked, tree, folds).isKept(item))
                folds = {folds.open};
            for (int outer = tree[item].parent; outer > FolderTree::root;
                 outer = tree[outer].parent)
                folds.open.insert(tree[outer].path);
        });
    }
    selectInProject({item > FolderTree::root ? tree[item].path : QString()});
}

void Document::selectInProject(const ProjectSelection &selection)
{
    ++m_changes;
    m_state.project.selection = selection;
    m_state.file = selectedFileOf(m_state);
    m_state.page.reset();
    clearSpotlight();
    emit selectionChanged();
}

void Document::changeFolds(const std::function<void(FoldChoices &)> &change)
{
    FoldChoices folds = m_state.project.folds;
    change(folds);
    if (std::exchange(m_state.project.folds, folds) == folds)
        return;
    if (m_state.project.chooser == ProjectState::Chooser::Picture)
        m_state.project.chooser = ProjectState::Chooser::User;
    emit projectViewChanged();
}

void Document::setFolderOpen(const QString &path, bool open)
{
    changeFolds([&](FoldChoices &folds) {
        if (open)
            folds.open.insert(path);
        else
            folds.open.remove(path);
    });
}

void Document::adoptFolds(const QSet<QString> &open)
{
    m_state.project.folds.open = open;
    m_state.project.chooser = std::max(m_state.project.chooser, ProjectState::Chooser::Picture);
}

} // namespace incmap
