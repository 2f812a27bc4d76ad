# Built by `./dev package conda`, which takes the version from CMakeLists.txt.
package:
  name: incmap
  version: ${{ env.get("INCMAP_VERSION") }}

source:
  path: ../..

build:
  number: 0
  script:
    - >-
      cmake -S . -B conda-build -G Ninja $CMAKE_ARGS -DCMAKE_INSTALL_PREFIX=$PREFIX
      -DCMAKE_BUILD_TYPE=Release -DCMAKE_UNITY_BUILD=ON -DBUILD_TESTING=OFF
    - cmake --build conda-build --parallel $CPU_COUNT
    - cmake --install conda-build

requirements:
  build:
    - ${{ compiler("cxx") }}
    - ${{ stdlib("c") }}
    - cmake >=3.25
    - ninja
    - pkg-config
  host:
    - cpp-expected
    - libarchive
    - libgit2
    - libgl-devel
    - libgumbo
    - qt6-main
    - tomlplusplus
    - zlib
    - zstd
  run:
    - ca-certificates
    - git

tests:
  - script:
      - incmap-cli graph $PREFIX/share/incmap/sample/2.1
      - incmap $PREFIX/share/incmap/sample/1.0 $PREFIX/share/incmap/sample/2.1 --export changes.png

about:
  summary: Viewer and editor for the include graphs of C and C++ projects
  license: MIT
  license_file: LICENSE
