#include "tree/linediff.h"

#include "tree/gitrepository.h"

namespace incmap {

std::vector<LineChange> hunksBetween(const BothSides<QByteArray> &texts)
{
    startLibgit2();
    git_diff_options options;
    git_diff_options_init(&options, GIT_DIFF_OPTIONS_VERSION);
    options.context_lines = 0;
    options.flags = GIT_DIFF_FORCE_TEXT | GIT_DIFF_INDENT_HEURISTIC;
    std::vector<LineChange> hunks;
    const auto take = [](const git_diff_delta *, const git_diff_hunk *hunk, void *list) {
        // Git numbers an empty side by the line before it.
        static_cast<std::vector<LineChange> *>(list)->push_back(
            {{hunk->old_start - int(hunk->old_lines > 0),
              hunk->new_start - int(hunk->new_lines > 0)},
             {hunk->old_lines, hunk->new_lines}});
        return 0;
    };
    git_diff_buffers(texts[Before].constData(), texts[Before].size(), nullptr,
                     texts[After].constData(), texts[After].size(), nullptr, &options, nullptr,
                     nullptr, take, nullptr, &hunks);
    return hunks;
}

QByteArray unifiedDiff(const std::string &path, const BothSides<QByteArray> &texts)
{
    startLibgit2();
    git_patch *patch = nullptr;
    git_buf buffer{};
    if (git_patch_from_buffers(&patch, texts[Before].constData(), texts[Before].size(),
                               path.c_str(), texts[After].constData(), texts[After].size(),
                               path.c_str(), nullptr)
        == 0)
        git_patch_to_buf(&buffer, patch);
    const QByteArray text(buffer.ptr, qsizetype(buffer.size));
    git_buf_dispose(&buffer);
    git_patch_free(patch);
    return text.mid(text.indexOf("\n--- ") + 1);
}

} // namespace incmap
