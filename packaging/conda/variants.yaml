# The package runs on any Linux with at least this glibc, as conda-forge's Qt does.
c_stdlib: [sysroot]
c_stdlib_version: ["2.17"]
cxx_compiler: [gxx]
cxx_compiler_version: ["14"]
