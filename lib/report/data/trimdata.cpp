#include "report/data/trimdata.h"

#include "report/data/jsonlines.h"

namespace incmap {

QByteArray trimJson(const Trim &trim, bool wasWritten)
{
    const auto includeJson = [](const Trim::Include &include) {
        return object({{"from", include.from},
                       {"line", countOrNull(include.line)},
                       {"saves", include.saves},
                       {"to", include.to}});
    };
    JsonLines json;
    json.field("format", jsonFormat);
    json.field("problems", problemsJson(trim.problems));
    json.field("before", trim.lines[Before]);
    json.field("after", trim.lines[After]);
    json.field("finished", trim.end == Trim::End::Finished);
    json.field("written", wasWritten);
    json.array("edits", trim.edits, [&](const Trim::Edit &edit) {
        QJsonArray added;
        for (const Cut &move : edit.moves)
            added.append(object({{"from", move.from}, {"to", move.to}}));
        QJsonObject entry = includeJson(edit.include);
        entry.insert(u"replaced_with", QJsonArray::fromStringList(edit.replacements));
        entry.insert(u"added", added);
        return entry;
    });
    json.array("kept", trim.failures, [&](const Trim::Failure &failure) {
        QJsonObject entry = includeJson(failure.include);
        entry.insert(u"reason", failure.reason);
        return entry;
    });
    json.array("public_headers", trim.lighterHeaders, [](const Trim::LighterHeader &header) {
        return object({{"after", header.lines[After]},
                       {"before", header.lines[Before]},
                       {"file", header.path},
                       {"lost", QJsonArray::fromStringList(header.lostHeaders)}});
    });
    json.field("patch", QString::fromUtf8(trim.patch()));
    return json.finish() + '\n';
}

} // namespace incmap
