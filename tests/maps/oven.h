#pragma once

#include "support/support.h"

#include <QFileInfo>

/// The maps of a tiny project, for tests that hand the same graph in under many guises.
namespace incmap::test::oven {

inline const QString mapName = "oven_8c__incl.map";

/// The map of oven.c when it includes these headers, each named without its ".h".
inline QByteArray mapOf(const QByteArrayList &headers)
{
    QByteArray text = "<map id=\"src/oven.c\" name=\"src/oven.c\">\n"
                      "<area shape=\"rect\" id=\"node1\" title=\" \" coords=\"5,5,65,31\"/>\n";
    for (int i = 0; i < headers.size(); ++i) {
        text += QString("<area shape=\"rect\" id=\"node%1\" href=\"$%2_8h.html\" title=\" \" "
                        "coords=\"%3,80,%4,106\"/>\n")
                    .arg(QString::number(i + 2), headers[i], QString::number(5 + 100 * i),
                         QString::number(65 + 100 * i))
                    .toUtf8();
    }
    return text + "</map>\n";
}

inline const QByteArray first = mapOf({"heat", "door"});
inline const QByteArray second = mapOf({"heat", "door", "fan"});
inline const QByteArray third = mapOf({"heat", "door", "fan", "lamp"});

/// Runs git with none of the user's settings, and expects it to succeed.
inline QByteArray git(const QString &folder, const QStringList &arguments)
{
    const Output output =
        run("env",
            QStringList{"-u", "GIT_DIR", "-u", "GIT_INDEX_FILE", "GIT_CONFIG_GLOBAL=/dev/null",
                        "GIT_CONFIG_NOSYSTEM=1", "git", "-c", "user.name=Cook", "-c",
                        "user.email=cook@example.org", "-c", "init.defaultBranch=main"}
                + arguments,
            folder);
    EXPECT_EQ(output.code, 0) << qPrintable(output.errors);
    return output.out;
}

inline void commitAll(const QString &folder, const QString &tag)
{
    if (!QFileInfo::exists(folder + "/.git"))
        git(folder, {"init", "--template="});
    git(folder, {"add", "-A"});
    git(folder, {"commit", "-m", "Publish " + tag});
    git(folder, {"tag", tag});
}

/// The text of the problem, or a word that no test expects.
template<typename T>
QString refusalIn(const Result<T> &result)
{
    return result ? QString("accepted") : result.error().text();
}

} // namespace incmap::test::oven
