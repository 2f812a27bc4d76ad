#pragma once

#include "analysis/digraph.h"
#include "analysis/measure.h"
#include "base/patterns.h"
#include "base/problem.h"

namespace incmap {

struct CostOptions
{
    /// Null for the default.
    const Measure *measure = nullptr;
    /// If empty, the units that count; if there are none, every file that does.
    Patterns roots = {};
};

/// What the roots pull in, summed over all of them, and how much of that each include and each
/// header is the only way to.
struct Costs
{
    struct OfInclude
    {
        FileId from = noFile;
        FileId to = noFile;
        qint64 saves = 0;
    };
    struct OfHeader
    {
        FileId file = noFile;
        /// If nothing included it.
        qint64 saves = 0;
        /// The roots that reach it.
        int rebuilds = 0;
        qint64 pullsIn = 0;
    };

    const Measure *measure = filesMeasure();
    /// Of what was measured, only those that the compiler read.
    int roots = 0;
    qint64 total = 0;
    /// Those of files that count which save anything, and all that a root reaches. Both by their
    /// savings.
    std::vector<OfInclude> includes = {};
    std::vector<OfHeader> headers = {};
    /// The weight of all those headers, each counted once.
    qint64 allHeaders = 0;

    // Among what the roots reach:
    int likelyIncludes = 0;
    int conditionalIncludes = 0;
    int incompleteFiles = 0;
    /// Headers of the project whose weight is not known, and so weigh nothing.
    int unweighedHeaders = 0;
    /// Outside headers that weigh nothing, because the table lacks them. The most read come first.
    QStringList uncounted = {};
    /// Whether some root is in that language.
    ByLanguage<bool> languages = {};

    /// The roots that are in no figure, because the compiler did not read them.
    int unmeasuredRoots = 0;

    bool isExact() const
    {
        return likelyIncludes + incompleteFiles + unweighedHeaders + unmeasuredRoots == 0;
    }
    /// With only the first `top` rows of each list; 0 keeps all.
    Costs best(int top) const;
};

/// Fails, with the cause and no file, if there is no root or most weights are not known.
Result<Costs> costsOf(const IncludeGraph &graph, const CostOptions &options, Progress &progress);
/// Only Costs::total, which is far quicker.
qint64 totalOf(const IncludeGraph &graph, const CostOptions &options, Progress &progress);
std::vector<FileId> rootsOf(const IncludeGraph &graph, const Patterns &patterns = {});

/// By FileId, how many of the usual roots read the file in each language, itself among them.
ByLanguage<std::vector<qint64>> rootsThatRead(const IncludeGraph &graph, const Measure &measure);

/// False for a file that no compiler read when the others were measured.
bool hasLinesOf(const IncludeGraph &graph, FileId file);
/// The lines that a compiler reads for one file; empty if they are not known.
std::optional<qint64> linesReadBy(const IncludeGraph &graph, FileId file);

/// The lines that the root of a file's graph reads, and how many would go with each edge and node.
struct LinesOfGraph
{
    qint64 total = 0;
    std::vector<qint64> ofEdge = {};
    std::vector<qint64> ofNode = {};
};

/// Empty if lines are not known, and for a graph of includers. The files of `drawn` are those of
/// `graph`.
std::optional<LinesOfGraph> linesOfGraph(const IncludeGraph &graph, const FileGraph &drawn);

} // namespace incmap
