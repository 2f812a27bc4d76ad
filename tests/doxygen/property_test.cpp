#include "support/summaries.h"

#include <QRegularExpression>

namespace incmap::test {
namespace {

/// A seed also chooses the share of cycles, the limits, and whether included-by graphs are drawn.
class RandomDocs : public testing::TestWithParam<unsigned>
{
protected:
    static DocSettings settings(MapForm maps, bool pages)
    {
        const unsigned seed = GetParam();
        return {.maps = maps,
                .pages = pages,
                .maxNodes = std::array{50, 12, 6}[seed % 3],
                .maxDepth = seed % 5 == 4 ? 2 : 0,
                .includedBy = seed % 7 != 6};
    }

    /// A line about an unnamed box is true if it is of some system header.
    static QStringList falseAmong(QStringList said, QStringList truth)
    {
        // Only a file's own map gives its folder.
        static const QRegularExpression folder("\\w+/");
        said.replaceInStrings(folder, "");
        truth.replaceInStrings(folder, "");
        QStringList wrong;
        for (const QString &line : std::as_const(said)) {
            const auto fits = [&line](const QString &fact) {
                return fact == line
                       || (line.endsWith(">_") && fact.startsWith(line.chopped(1))
                           && !fact.endsWith(".h"));
            };
            if (!line.endsWith('?') && std::ranges::none_of(truth, fits))
                wrong << line;
        }
        return wrong;
    }

    TempFolder m_folder;
    const Project m_before = randomProject(GetParam(), 20, GetParam() % 4 * 0.15);
    const Project m_after = mutated(m_before, GetParam(), 8);
};

TEST_P(RandomDocs, NoCertainIncludeIsFalse)
{
    const QStringList truth = includesOf(m_before);
    const QString bare = writeDocs(m_folder.path("a"), m_before, settings(MapForm::Boxes, false));
    const QString old =
        writeDocs(m_folder.path("b"), m_before, settings(MapForm::LinkedOnly, false));
    for (const QStringList &arguments :
         {QStringList{"show", bare}, {"show", bare, "--alone"}, {"show", old}}) {
        QStringList said;
        for (const QJsonValue map : jsonOf(arguments).value("maps").toArray())
            said += includesIn(map);
        EXPECT_GT(said.size(), 20);
        EXPECT_EQ(falseAmong(said, truth), QStringList()) << qPrintable(arguments.join(' '));
    }
}

TEST_P(RandomDocs, NoCertainChangeIsFalseEvenWithMapsMissing)
{
    const DocSettings bare = settings(MapForm::Boxes, false);
    const QString before = writeDocs(m_folder.path("a"), m_before, bare);
    const QString after = writeDocs(m_folder.path("b"), m_after, bare);
    const QStringList truth = trueCauses(m_before, m_after);
    const QStringList said = causesBetween(before, after);
    EXPECT_TRUE(!said.isEmpty() || !bare.includedBy);
    EXPECT_EQ(falseAmong(said, truth), QStringList());

    const QStringList maps = QDir(after).entryList(QDir::Files);
    for (qsizetype i = GetParam() % 3; i < maps.size(); i += 3)
        QDir(after).remove(maps[i]);
    EXPECT_EQ(falseAmong(causesBetween(before, after), truth), QStringList());
}

TEST_P(RandomDocs, PagesGiveEveryChangeAndNoOther)
{
    const DocSettings withPages = settings(MapForm::Boxes, true);
    EXPECT_EQ(causesBetween(writeDocs(m_folder.path("a"), m_before, withPages),
                            writeDocs(m_folder.path("b"), m_after, withPages)),
              trueCauses(m_before, m_after));
}

TEST_P(RandomDocs, SettingsAreNoChange)
{
    const QString plain = writeDocs(m_folder.path("plain"), m_before);
    for (const MapForm maps : {MapForm::Boxes, MapForm::EdgeAreas}) {
        const QString other = writeDocs(m_folder.path(QString::number(int(maps))), m_before,
                                        settings(maps, GetParam() % 2 == 0));
        const Output output = cli({"diff", plain, other});
        EXPECT_EQ(output.code, 0) << output.out.constData();
    }
}

INSTANTIATE_TEST_SUITE_P(Seeds, RandomDocs, testing::Range(0U, 24U));

} // namespace
} // namespace incmap::test
