#pragma once

#include <QByteArray>
#include <string_view>
#include <vector>

namespace incmap {

/// A word or a sign of C or C++. Literals and comments are none.
struct Token
{
    enum class Place : unsigned char {
        Code,
        /// The token is the directive's name, such as "ifdef".
        StartOfDirective,
        Directive,
    };

    std::string_view text;
    Place place = Place::Code;

    bool isWord() const;
};

/// `bare` is from withoutCommentsAndLiterals(), and must outlive the result.
std::vector<Token> tokensIn(const QByteArray &bare);

} // namespace incmap
