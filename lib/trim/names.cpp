#include "trim/names.h"

#include "base/text.h"
#include "code/keywords.h"
#include "code/lexer.h"
#include "trim/declarednames.h"

#include <QRegularExpression>

namespace incmap {
namespace {

class UseReader
{
public:
    UseReader(const std::vector<Token> &tokens, Names &names)
        : m_tokens(tokens)
        , m_names(names)
    {}

    void read()
    {
        // A guard is `#ifndef X` with `#define X` at once, or the same with `!defined(X)`.
        const auto second =
            std::ranges::find(m_tokens.begin() + int(!m_tokens.empty()), m_tokens.end(),
                              Token::Place::StartOfDirective, &Token::place);
        const std::ptrdiff_t define = second - m_tokens.begin();
        const bool hasGuard =
            textAt(0).starts_with("if") && textAt(define) == "define"
            && std::ranges::count(m_tokens.begin(), second, textAt(define + 1), &Token::text) > 0;
        for (m_at = hasGuard ? define + 2 : 0; m_at < std::ssize(m_tokens); ++m_at) {
            const Token &token = m_tokens[m_at];
            if (token.place == Token::Place::StartOfDirective)
                readDirective();
            else if (m_disabledAt > 0)
                continue;
            else if (token.place == Token::Place::Code || m_directive == "define")
                readCode(token.place == Token::Place::Directive);
            else if (token.isWord()
                     && (m_directive.starts_with("if") || m_directive.starts_with("elif")))
                addTested(bytesOf(token.text));
        }
    }

private:
    std::string_view textAt(std::ptrdiff_t at) const
    {
        return at >= 0 && at < std::ssize(m_tokens) ? m_tokens[at].text : std::string_view();
    }
    std::string_view near(int offset) const { return textAt(m_at + offset); }

    void readDirective()
    {
        m_directive = near(0);
        if (m_disabledAt == m_branches && (m_directive == "endif" || m_directive.starts_with("el")))
            m_disabledAt = 0;
        m_branches = std::max(0, m_branches + int(m_directive.starts_with("if"))
                                     - int(m_directive == "endif"));
        if (m_disabledAt == 0 && m_directive == "if" && near(1) == "0" && near(2) != "|")
            m_disabledAt = m_branches;
        if (m_directive == "define")
            m_names.declared.insert(bytesOf(textAt(++m_at)));
    }

    void addTested(const QByteArray &macro)
    {
        for (QSet<QByteArray> *set :
             {&m_names.tested, &m_names.used, &m_names.usedWhole, &m_names.usedUnseen})
            set->insert(macro);
    }

    void readCode(bool isMacro)
    {
        const std::string_view text = near(0);
        m_names.hasCode = m_names.hasCode || !isMacro;
        m_isInAssert = text != ";"
                       && (m_isInAssert || contains(text, "assert") || contains(text, "ASSERT")
                           || text.starts_with("DCHECK"));
        m_isUnseen = isMacro || m_branches > 0 || m_isInAssert;
        if ((text == "<<" || text == ">>") && near(-1) != "operator")
            m_names.usesStreams = true;
        if (!m_tokens[m_at].isWord())
            return;
        m_seesStd = m_seesStd || (text == "std" && near(-1) == "namespace");
        const QByteArray word = bytesOf(text);
        if (near(-1) == "." || near(-1) == "->") {
            static const QByteArrayList ofStreams =
                QByteArray("write read put get getline flush good eof fail str rdbuf").split(' ');
            m_names.usesStreams = m_names.usesStreams || ofStreams.contains(word);
            return add('.' + word);
        }
        const bool isQualified = near(-1) == "::";
        if ((isQualified && near(-2) == "std") || (!isQualified && m_seesStd))
            add("std::" + word);
        if (isQualified && near(-2) == "std")
            return;
        if (isKeyword(QString::fromLatin1(word)))
            return word == "delete" ? add(".~") : void();
        add(word);
        if (near(1) == "(" || near(-1) == "&" || m_isUnseen)
            add(word + '(');
    }

    /// Only a pointer or a reference to it is named, or a friend, or it is being announced.
    bool needsOnlyItsName() const
    {
        int start = 0;
        while (near(start - 1) == "::")
            start -= 2;
        const std::string_view next = near(near(1) == "const" ? 2 : 1);
        return next == "*" || next == "&"
               || (next == ";" && (near(start - 1) == "class" || near(start - 1) == "struct"))
               || (next == ">"
                   && (near(start - 2) == "shared_ptr" || near(start - 2) == "weak_ptr"));
    }

    void add(const QByteArray &name)
    {
        m_names.used.insert(name);
        if (!needsOnlyItsName())
            m_names.usedWhole.insert(name);
        (m_isUnseen ? m_names.usedUnseen : m_names.usedPlainly).insert(name);
    }

    const std::vector<Token> &m_tokens;
    Names &m_names;
    std::ptrdiff_t m_at = 0;
    std::string_view m_directive;
    int m_branches = 0;
    /// The depth of the `#if 0` that is open; 0 if none is.
    int m_disabledAt = 0;
    bool m_isInAssert = false;
    bool m_isUnseen = false;
    /// After `using namespace std`.
    bool m_seesStd = false;
};

} // namespace

Names namesIn(const QByteArray &text)
{
    const QByteArray bare = withoutCommentsAndLiterals(text);
    const std::vector<Token> tokens = tokensIn(bare);
    Names names;
    addDeclaredNames(tokens, names);
    UseReader(tokens, names).read();
    // So a header such as config.h shows the macros that it would define on another system.
    static const QRegularExpression switchedOff(
        QStringLiteral(R"((?:/\*|//)[ \t]*#[ \t]*(?:undef|define)[ \t]+(\w+))"));
    for (const QRegularExpressionMatch &match : switchedOff.globalMatch(QString::fromLatin1(text)))
        names.declared.insert(match.captured(1).toLatin1());
    return names;
}

} // namespace incmap
