#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <functional>
#include <utility>
#include <vector>

namespace incmap {

/// Answers to many questions about one vertex at once. Unlike std::bitset, it can list its bits.
struct Bits
{
    static constexpr int wordSize = 64;
    static constexpr int size = 512;

    std::array<std::uint64_t, size / wordSize> words{};

    void set(int bit) { words[bit / wordSize] |= std::uint64_t{1} << (bit % wordSize); }
    bool has(int bit) const { return (words[bit / wordSize] >> (bit % wordSize) & 1) != 0; }
    bool operator==(const Bits &) const = default;
    Bits operator|(const Bits &other) const { return combined(other, std::bit_or()); }
    Bits operator&(const Bits &other) const { return combined(other, std::bit_and()); }
    Bits operator^(const Bits &other) const { return combined(other, std::bit_xor()); }
    Bits without(const Bits &other) const
    {
        return combined(other,
                        [](std::uint64_t own, std::uint64_t theirs) { return own & ~theirs; });
    }

    bool any() const
    {
        std::uint64_t all = 0;
        for (const std::uint64_t word : words)
            all |= word;
        return all != 0;
    }

    int count() const
    {
        int sum = 0;
        for (const std::uint64_t word : words)
            sum += word == 0 ? 0 : ~word == 0 ? wordSize : std::popcount(word);
        return sum;
    }

    template<typename Visit>
    void forEach(const Visit &visit) const
    {
        for (int at = 0; at < int(words.size()); ++at) {
            for (std::uint64_t word = words[at]; word != 0; word &= word - 1)
                visit(at * wordSize + std::countr_zero(word));
        }
    }

private:
    template<typename Combine>
    Bits combined(const Bits &other, const Combine &combine) const
    {
        Bits result;
        for (std::size_t i = 0; i < words.size(); ++i)
            result.words[i] = combine(words[i], other.words[i]);
        return result;
    }
};

/// Counts how often each bit was set, in far fewer steps than one for each.
class BitCounter
{
public:
    void add(Bits carry)
    {
        for (std::size_t digit = 0; carry.any(); ++digit) {
            Bits &plane = digit < m_planes.size() ? m_planes[digit] : m_planes.emplace_back();
            const Bits next = plane & carry;
            plane = plane ^ std::exchange(carry, next);
        }
    }

    int operator[](int bit) const
    {
        int count = 0;
        for (std::size_t digit = 0; digit < m_planes.size(); ++digit)
            count |= int(m_planes[digit].has(bit)) << digit;
        return count;
    }

private:
    /// One for each binary digit of the counts.
    std::vector<Bits> m_planes;
};

} // namespace incmap
