# The package runs on any Linux with at least this glibc, which is what conda-forge's Qt needs.
c_stdlib: [sysroot]
c_stdlib_version: ["2.34"]
cxx_compiler: [gxx]
cxx_compiler_version: ["14"]
