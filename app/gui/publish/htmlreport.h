#pragma once

#include "gui/canvas/boxlink.h"

namespace incmap {

/// The whole release or comparison that `here` is in, as one page that needs nothing else. A file
/// links to its own page where `addresses` gives it one. Keep it off the UI thread.
Result<QByteArray> htmlReportOf(const Shown &here, const PageAddresses &addresses,
                                Progress &progress);

/// Writes it whole or not at all, with links only to pages on the web.
Result<void> saveHtmlReport(const Shown &here, const QString &path, Progress &progress);

bool isHtmlName(const QString &path);

} // namespace incmap
