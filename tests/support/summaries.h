#pragma once

#include "support/simulator.h"
#include "support/support.h"

/// What incmap-cli says, as short sorted lines to compare against. "?" ends what is only likely,
/// and "_" stands for an unnamed box.
namespace incmap::test {

/// "a.cpp>a.h" for each edge of one entry of "maps".
QStringList includesIn(const QJsonValue &map);
/// The same for the first graph that `show` gives.
QStringList includesShown(const QStringList &arguments);

/// The same for the whole project.
QStringList includesOfDocs(const QString &docs);

/// "+a.h", "-a.h" and "a/x.h=>b/x.h" for files; "+a.cpp>a.h" and "-a.cpp>a.h" for includes.
QStringList causesIn(const QJsonObject &diff);
QStringList causesBetween(const QString &before, const QString &after);

QStringList includesOf(const Project &project);
/// The lines of causesIn that are true of two projects, moves apart.
QStringList trueCauses(const Project &before, const Project &after);

QJsonObject jsonOf(const QStringList &arguments);
/// Splits at spaces, and sorts.
QStringList words(const QString &text);

} // namespace incmap::test
