#include "code/textedits.h"

#include "code/scannedfiles.h"

namespace incmap {
namespace {

bool isPlain(const Branches::Branch &branch)
{
    return branch.isGuard && branch.outer < 0;
}

/// Those that count whatever the macros are.
int plainLinesIn(const Branches &branches)
{
    int lines = branches.codeLines;
    for (const Branches::Branch &branch : branches.all)
        lines += isPlain(branch) ? branch.codeLines : 0;
    return lines;
}

bool hasSameDirectives(const ScannedSource &was, const ScannedSource &now)
{
    const auto ofInclude = [](const IncludeLine &line) {
        return std::tie(line.spelling, line.angled, line.isIncludeNext, line.disabled,
                        line.condition, line.branch);
    };
    const auto ofBranch = [](const Branches::Branch &branch) {
        return std::tuple(branch.outer, branch.earlier, std::string_view(branch.test),
                          branch.isGuard, isPlain(branch) ? 0 : branch.codeLines);
    };
    return was.unendedAt == now.unendedAt && was.isModule == now.isModule
           && std::ranges::equal(was.includes, now.includes, {}, ofInclude, ofInclude)
           && std::ranges::equal(was.branches->all, now.branches->all, {}, ofBranch, ofBranch)
           && was.branches->definitions == now.branches->definitions;
}

} // namespace

void TextEdit::applyTo(File &file, const ByLanguage<bool> &countedLanguages) const
{
    QHash<int, int> lines;
    for (std::size_t i = 0; i < sources[Before]->includes.size(); ++i)
        lines.insert(sources[Before]->includes[i].line, sources[After]->includes[i].line);
    for (std::vector<Include> *list : {&file.includes, &file.skipped}) {
        for (Include &include : *list)
            include.line = lines.value(include.line, include.line);
    }
    file.lines = sources[After]->lines;
    for (const Language language : bothLanguages) {
        if (file.codeLines && countedLanguages[language])
            (*file.codeLines)[language] +=
                plainLinesIn(*sources[After]->branches) - plainLinesIn(*sources[Before]->branches);
    }
}

std::optional<std::vector<TextEdit>> textEditsBetween(const BothSides<FileTreePtr> &trees)
{
    std::vector<TextEdit> edits;
    if (!trees[Before]->contentId({}) || !trees[After]->contentId({}))
        return std::nullopt;
    for (std::vector<std::string> folders{{}}; !folders.empty();) {
        const std::string folder = std::move(folders.back());
        folders.pop_back();
        const auto before = trees[Before]->list(folder);
        const auto after = trees[After]->list(folder);
        if (!before || !after || *before != *after)
            return std::nullopt;
        for (const FileTree::Entry &entry : *after) {
            std::string path = joinPath(folder, entry.name);
            if (!entry.isOrdinary ? trees[Before]->linkText(path) == trees[After]->linkText(path)
                                  : trees[Before]->contentId(path) == trees[After]->contentId(path))
                continue;
            if (!entry.isOrdinary || entry.isSubmodule)
                return std::nullopt;
            if (entry.isDirectory) {
                folders.push_back(std::move(path));
                continue;
            }
            const ScannedFiles::Scanned was = scanWithLines(*trees[Before], path);
            const ScannedFiles::Scanned now = scanWithLines(*trees[After], path);
            if (was && now && hasSameDirectives(**was, **now))
                edits.push_back({std::move(path), {*was, *now}});
            else if (was || now || isCodeFile(path))
                return std::nullopt;
        }
    }
    return edits;
}

} // namespace incmap
