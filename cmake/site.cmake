# Run with cmake -P. Lays out the site from the linked program (in BUILD) and the hand-written files (in SOURCE).

set(web ${SOURCE}/src/platform/web)
set(site ${BUILD}/site)

# Every browser with WebAssembly exceptions has private fields, which an older target would turn into slow WeakMaps.
execute_process(COMMAND esbuild ${web}/js/main.js --bundle --minify --target=es2022 --log-level=warning
                OUTPUT_VARIABLE page_script COMMAND_ERROR_IS_FATAL ANY)
file(READ ${BUILD}/afterflash.js emscripten_script)
execute_process(COMMAND node ${SOURCE}/cmake/pack.js ${BUILD}/afterflash.wasm
                OUTPUT_VARIABLE program COMMAND_ERROR_IS_FATAL ANY)
file(SIZE ${BUILD}/afterflash.wasm program_size)
string(REGEX MATCHALL "<p>" pieces "${program}")
list(LENGTH pieces piece_count)

# The release is named after everything that it holds; see site/sw.js.
string(SHA256 hashes "${emscripten_script}${page_script}${program}")
file(GLOB files ${web}/site/*)
foreach(file ${files})
  file(SHA256 ${file} hash)
  string(SHA256 hashes ${hashes}${hash})
endforeach()
string(SUBSTRING app-${hashes} 0 16 release)

file(REMOVE_RECURSE ${site})
file(COPY ${files} DESTINATION ${site})
configure_file(${web}/site/sw.js ${site}/sw.js @ONLY)
# All the code goes into the page itself, which saves a round trip before anything can start.
file(READ ${web}/site/index.html page)
string(CONFIGURE "${page}" page @ONLY)
string(REPLACE "/* the scripts go here */" "${emscripten_script}\n${page_script}" page "${page}")
string(REPLACE "<!-- the program goes here -->" "${program}" page "${page}")
file(WRITE ${site}/index.html "${page}")
file(GLOB font_licences ${SOURCE}/assets/fonts/*.txt)
file(COPY ${SOURCE}/LICENSE ${font_licences} DESTINATION ${site}/licences)
