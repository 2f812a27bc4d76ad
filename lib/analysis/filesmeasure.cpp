#include "analysis/measure.h"

#include "base/tr.h"

#include <QLocale>

namespace incmap {
namespace {

class FilesMeasure final : public Measure
{
    QString key() const override { return QStringLiteral("files"); }
    std::optional<qint64> weigh(const File & /*file*/, Language /*language*/) const override
    {
        return 1;
    }
    QString choiceText() const override { return Tr::tr("Count files"); }
    QString numberText(qint64 amount) const override { return QLocale().toString(amount); }
    QString quantityText() const override { return Tr::tr("Headers pulled in"); }

    QString totalText(int roots) const override
    {
        return Tr::tr("%Ln root file(s) pull in %1 headers in total.", nullptr, roots);
    }
};

} // namespace

const Measure *filesMeasure()
{
    static const FilesMeasure measure;
    return &measure;
}

} // namespace incmap
