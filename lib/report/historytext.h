#pragma once

#include "history/subjecthistory.h"

/// What `incmap-cli history` prints: all releases, or with subjects what happened to those.
namespace incmap {

struct HistoryReport
{
    const History &history;
    std::optional<SubjectHistory> file = {};
    std::optional<SubjectHistory> include = {};
};

QString historyText(const HistoryReport &report);
/// A row for each release.
QString historyCsv(const HistoryReport &report);
QByteArray historyJson(const HistoryReport &report);

} // namespace incmap
