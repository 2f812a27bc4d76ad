#pragma once

#include "analysis/chains.h"
#include "declarations/declarationchanges.h"
#include "release/analyzedproject.h"
#include "release/why.h"

#include <QJsonArray>
#include <QJsonObject>

/// The JSON of docs/reference/json.md. Fields may be added; none may go or change its meaning.
namespace incmap {

constexpr int jsonFormat = 1;

/// Compact, with control characters escaped so that it is safe on a terminal.
QByteArray toJsonText(const QJsonValue &value);
QJsonArray problemsJson(const std::vector<Problem> &problems);

/// The changes that a comparison and a history give in the same form.
QJsonObject includeChangeJson(const IncludeChange &change);
QJsonObject moveJson(const Changes::Move &move);
QJsonArray switchedJson(const BothSides<std::vector<IncludeChange>> &switched);
std::vector<LoneFile> likelyAmong(const BothSides<std::vector<LoneFile>> &loneFiles);

/// One entry of "maps", a node or an edge to a line.
QByteArray graphJson(const FileGraph &graph);
QByteArray diffJson(const Comparison &diff, const AnalyzedProject &project, Progress &progress,
                    const DeclarationChanges *declarations = nullptr);
QByteArray whyJson(const WhyAnswerInGraph &report);
QByteArray projectJson(const QString &title, const IncludeGraph &graph,
                       const std::vector<Problem> &problems, const AnalyzedProject *project);

} // namespace incmap
