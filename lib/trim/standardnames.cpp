#include "trim/standardnames.h"

#include <QHash>

namespace incmap {
namespace {

constexpr const char *namesByHeader =
    "utility: swap move forward pair make_pair exchange declval as_const index_sequence "
    "make_index_sequence index_sequence_for integer_sequence piecewise_construct in_place "
    "move_if_noexcept\n"
    "type_traits: enable_if enable_if_t conditional conditional_t decay decay_t is_same "
    "is_same_v is_integral is_integral_v is_floating_point is_arithmetic is_enum is_pointer "
    "is_signed is_unsigned is_base_of is_convertible is_constructible is_trivially_copyable "
    "is_standard_layout remove_reference remove_reference_t remove_cv remove_const "
    "remove_cvref_t true_type false_type integral_constant underlying_type make_unsigned "
    "make_signed common_type void_t aligned_storage invoke_result_t\n"
    "initializer_list: initializer_list\n"
    "limits: numeric_limits\n"
    "new: nothrow bad_alloc launder\n"
    "typeinfo: type_info bad_cast\n"
    "typeindex: type_index\n"
    "exception: exception terminate exception_ptr current_exception rethrow_exception "
    "uncaught_exceptions\n"
    "stdexcept: exception runtime_error logic_error invalid_argument out_of_range length_error "
    "domain_error range_error overflow_error underflow_error\n"
    "system_error: error_code error_category error_condition errc system_error system_category "
    "generic_category\n"
    "string: string wstring u16string u32string basic_string char_traits to_string stoi stol "
    "stoll stoul stoull stof stod getline\n"
    "string_view: string_view basic_string_view\n"
    "array: array\n"
    "vector: vector\n"
    "deque: deque\n"
    "list: list\n"
    "forward_list: forward_list\n"
    "map: map multimap\n"
    "set: set multiset\n"
    "unordered_map: unordered_map unordered_multimap\n"
    "unordered_set: unordered_set unordered_multiset\n"
    "queue: queue priority_queue\n"
    "stack: stack\n"
    "span: span\n"
    "bitset: bitset\n"
    "tuple: tuple make_tuple tie forward_as_tuple tuple_cat apply\n"
    "optional: optional nullopt make_optional\n"
    "variant: variant visit monostate holds_alternative get_if\n"
    "any: any any_cast\n"
    "memory: unique_ptr shared_ptr weak_ptr make_unique make_shared enable_shared_from_this "
    "static_pointer_cast dynamic_pointer_cast const_pointer_cast addressof allocator_traits "
    "default_delete uninitialized_copy uninitialized_fill\n"
    "functional: function bind mem_fn ref cref reference_wrapper placeholders invoke not_fn "
    "bind_front\n"
    "iterator: back_inserter front_inserter inserter istream_iterator ostream_iterator "
    "istreambuf_iterator ostreambuf_iterator\n"
    "algorithm: min max minmax clamp min_element max_element minmax_element sort stable_sort "
    "partial_sort nth_element is_sorted find find_if find_if_not find_first_of find_end "
    "adjacent_find count count_if all_of any_of none_of for_each copy copy_n copy_if "
    "copy_backward move_backward fill fill_n generate generate_n transform remove_if "
    "remove_copy replace replace_if reverse rotate shuffle unique lower_bound upper_bound "
    "equal_range binary_search equal mismatch search lexicographical_compare merge includes "
    "set_difference set_intersection set_union partition stable_partition make_heap push_heap "
    "pop_heap sort_heap swap_ranges iter_swap next_permutation\n"
    "numeric: accumulate iota inner_product partial_sum reduce gcd lcm\n"
    "random: mt19937 mt19937_64 random_device default_random_engine uniform_int_distribution "
    "uniform_real_distribution normal_distribution bernoulli_distribution seed_seq\n"
    "chrono: chrono\n"
    "ratio: ratio\n"
    "complex: complex\n"
    "regex: regex smatch regex_match regex_search regex_replace\n"
    "filesystem: filesystem\n"
    "charconv: from_chars to_chars\n"
    "locale: locale use_facet numpunct\n"
    "atomic: atomic atomic_flag memory_order memory_order_relaxed memory_order_acquire "
    "memory_order_release memory_order_acq_rel memory_order_seq_cst atomic_thread_fence\n"
    "mutex: mutex recursive_mutex timed_mutex lock_guard unique_lock scoped_lock once_flag "
    "call_once adopt_lock defer_lock\n"
    "shared_mutex: shared_mutex shared_timed_mutex shared_lock\n"
    "condition_variable: condition_variable condition_variable_any cv_status\n"
    "thread: thread jthread this_thread\n"
    "future: future promise async packaged_task shared_future\n"
    "ios: ios ios_base hex dec oct fixed scientific boolalpha streamsize\n"
    "streambuf: streambuf basic_streambuf\n"
    "ostream: ostream wostream basic_ostream endl flush\n"
    "istream: istream wistream basic_istream iostream ws\n"
    "iostream: cout cerr clog cin wcout wcerr\n"
    "sstream: stringstream istringstream ostringstream stringbuf wstringstream\n"
    "fstream: fstream ifstream ofstream filebuf\n"
    "iomanip: setw setfill setprecision setbase quoted put_time\n";

} // namespace

QByteArrayList standardHeadersOf(const QByteArray &name)
{
    static const QHash<QByteArray, QByteArrayList> byName = [] {
        QHash<QByteArray, QByteArrayList> all;
        for (const QByteArray &line : QByteArray(namesByHeader).split('\n')) {
            for (const QByteArray &word : line.split(' ').mid(1))
                all["std::" + word] << line.left(line.indexOf(':'));
        }
        // The standard says that these include the others.
        for (QByteArrayList &headers : all) {
            for (const auto &[lighter, heavier] :
                 {std::pair("ios", "ostream"), std::pair("ios", "istream"),
                  std::pair("ostream", "iostream"), std::pair("istream", "iostream"),
                  std::pair("streambuf", "iostream")}) {
                if (headers.contains(lighter))
                    headers << heavier;
            }
        }
        return all;
    }();
    return byName.value(name);
}

bool isStreamType(const QByteArray &name)
{
    return name.startsWith("std::") && (name.endsWith("stream") || name.endsWith("buf"))
           && !standardHeadersOf(name).isEmpty();
}

} // namespace incmap
