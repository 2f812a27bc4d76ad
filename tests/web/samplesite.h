#pragma once

#include "support/summaries.h"
#include "support/webserver.h"

namespace incmap::test {

/// The bundled sample, served on loopback.
class SampleSite : public testing::Test
{
protected:
    QString site(const QString &page = {}) const { return m_server.url("2.1/" + page); }
    static QStringList trueIncludes() { return includesOfDocs(samplePath("2.1")); }
    /// What changes from the docs on disk to the same docs on the site.
    Output diffWithDisk() const
    {
        return cli({"diff", samplePath("2.1"), site(), "--format", "json"});
    }

    WebServer m_server{samplePath(".")};
};

} // namespace incmap::test
