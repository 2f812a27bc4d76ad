#include "report/sections/sections.h"

#include "base/tr.h"
#include "report/projectwords.h"

namespace incmap {

void addAgainstLayering(Report &report, const Shown &here)
{
    const AnalyzedProject &project = *here.opened->project;
    constexpr std::size_t mostListed = 2000;
    const bool isComparison = project.marked.isComparison;
    const QString heading =
        isComparison ? Tr::tr("New against the layering") : Tr::tr("Against the layering");
    if (project.againstLayering.empty()) {
        report.addHeading(onlyInFull(heading));
        report.addParagraph(onlyInFull(
            isComparison ? Tr::tr("No new include runs against the order of the folders.")
                         : Tr::tr("No known include runs against the order of the folders.")));
        return;
    }
    report.addHeading(counted(heading, project.againstLayering.size()), Row::Tone::Danger);
    report.addParagraph(
        isComparison ? Tr::tr(
            "These point upward in the order of the folders that most of the code follows.")
                     : Tr::tr("These point upward, in the order of the folders that leaves fewest "
                              "such includes."));
    // Those between the outermost folders matter most.
    std::vector<int> includes = project.againstLayering;
    std::ranges::stable_sort(includes, {}, [&project](int index) {
        const int folder = project.tree.foldersAbove(project.marked.includes[index]).first;
        return project.tree[folder].path.count(u'/');
    });
    std::vector<Row> rows;
    for (const int include : std::span(includes).first(std::min(includes.size(), mostListed))) {
        rows.push_back(rowOfInclude(here, include));
        rows.back().note = layersText(project, include);
    }
    report.addList(std::move(rows), isComparison ? 2 : 5);
}

} // namespace incmap
