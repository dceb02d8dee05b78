phrasebooks:
  - tool:
      name: image.resize
      description: "Resize an image to given pixel dimensions."
      parameters:
        type: object
        required: [file, width, height]
        properties:
          file: {type: string, description: "Image file."}
          width: {type: integer, description: "New width in pixels."}
          height: {type: integer, description: "New height in pixels."}
          keep_ratio: {type: boolean, description: "Pad rather than stretch."}
    values:
      file: {regex: "(IMG_[0-9]{4}|banner|headshot|logo_v[2-9]|beach|product-[0-9]{2}|cover)[.](jpg|png|webp)"}
      width: {range: [120, 3840], step: 40}
      height: {range: [90, 2160], step: 30}
    requests:
      - "(resize|scale) {file} to {width} x {height}{...}"
      - "make {file}{...}"
      - "The site wants pictures {height} pixels high and {width} wide. Please resize {file} to match."
      - "{file} w {width} h {height}"
      - "(do|run) a resize{...}"
      - "{width} by {height} version of {file} please"
      - "I need {file} to fit a {width} by {height} slot, but nobody should look squashed{keep_ratio=true}."
      - "set the height of {file} to {height} and the width to {width}"
      - "Can you resample {file} so it's{...}?"
      - "My upload was rejected for its dimensions. Change {file} to {width} pixels across and {height} down."
      - "thumbnail of {file}{...}"
      - "{file} is the wrong size, it should be{...}"
      - "For the newsletter, I would like {file} rescaled to a height of {height} px and a width of {width} px."
    clauses:
      file: ["on {file}"]
      width: ["{width} pixels wide"]
      height: ["{height} pixels tall"]
      keep_ratio: ["keeping the proportions{keep_ratio=true}", "stretching if needed{keep_ratio=false}"]
    vague: ["resize {file}", "make my picture {width} by {height}"]
    ask:
      file: ["Which image?"]
      width: ["How wide?"]
      height: ["How tall?"]
    near_misses: ["remove the background from my photo", "colourise this old picture", "order prints of my holiday photos"]
    result: {output_file: resized_01.png}
    answers: ["Saved as {output_file}.", "{file} is now {width} by {height}, in {output_file}."]
    errors: ["The image is corrupt."]

  - tool:
      name: image.crop
      description: "Cut a rectangle out of an image."
      parameters:
        type: object
        required: [file, left, top, width, height]
        properties:
          file: {type: string, description: "Image file."}
          left: {type: integer, description: "Pixels from the left edge."}
          top: {type: integer, description: "Pixels from the top edge."}
          width: {type: integer, description: "Width of the rectangle."}
          height: {type: integer, description: "Height of the rectangle."}
    values:
      file: {regex: "(DSC[0-9]{4}|screenshot_[0-9]{2}|family|map|portrait|team-photo)[.](jpg|png)"}
      left: {range: [10, 900], step: 5}
      top: {range: [10, 700], step: 5}
      width: {range: [100, 1600], step: 20}
      height: {range: [100, 1200], step: 10}
    requests:
      - "crop {file}{...}"
      - "{file} crop x={left} y={top} w={width} h={height}"
      - "Cut a {width} by {height} region out of {file}, beginning {top} pixels down and {left} in from the left."
      - "The face in {file} sits in a box whose top-left corner is at \\({left}, {top}\\). Keep only that box, which is {height} high and {width} wide."
      - "(clip|cut) out a rectangle{...}"
      - "{width} x {height} from the very top-left corner{left=0}{top=0} of {file}"
      - "trim {file} to the area at {left}, {top}{...}"
      - "I only want the chart from {file}. It is {width} pixels wide and {height} tall, at a left offset of {left} and a top offset of {top}."
      - "top {top}, left {left}, height {height}, width {width}, crop {file}"
      - "there's a stranger at the edge of {file}, keep just the part{...}"
      - "Could you extract a {width} by {height} patch{...}?"
      - "Skip the first {top} rows and {left} columns of {file}, then keep {height} rows and {width} columns."
      - "make a cutout{...}"
    clauses:
      file: ["in {file}"]
      left: ["starting {left} px from the left"]
      top: ["{top} px down from the top"]
      width: ["{width} px wide"]
      height: ["{height} px high"]
    vague: ["crop {file}", "cut out a {width} by {height} piece"]
    ask:
      file: ["Which image?"]
      left: ["How far from the left?"]
      top: ["How far from the top?"]
      width: ["How wide is the crop?"]
      height: ["How high is the crop?"]
    near_misses: ["erase the person behind me", "who is in this photo", "blur the number plates"]
    result: {output_file: crop_01.jpg}
    answers: ["The crop is saved as {output_file}.", "I cut that from {file} into {output_file}."]
    errors: ["The rectangle lies outside the image."]

  - tool:
      name: adjustPhotoTone
      description: "Change the brightness and contrast of a photo."
      parameters:
        type: object
        required: [photo, brightness, contrast]
        properties:
          photo: {type: string, description: "Photo file."}
          brightness: {type: number, description: "Multiplier; 1 leaves it unchanged."}
          contrast: {type: number, description: "Multiplier; 1 leaves it unchanged."}
          saturation: {type: number, description: "Color multiplier."}
    values:
      photo: {regex: "(PXL_[0-9]{5}|sunset|wedding_[0-9]{2}|kitchen|dog|hike[1-9])[.](jpg|heic|tiff)"}
      brightness: {range: [0.6, 1.8], step: 0.05}
      contrast: {range: [0.7, 1.7], step: 0.05}
      saturation: {range: [0.2, 2], step: 0.1}
    requests:
      - "(adjust|retouch|tweak) {photo}{...}"
      - "{photo} brightness {brightness} contrast {contrast}[ saturation {saturation}]"
      - "The light was poor when I took {photo}. Multiply the contrast by {contrast} and the brightness by {brightness}."
      - "fix the tones{...}"
      - "{contrast} contrast, {brightness} brightness for {photo}"
      - "Leave the contrast alone{contrast=1}, but scale the brightness of {photo} by {brightness}."
      - "{photo} looks off, correct it{...}"
      - "To match the rest of the album, {photo} needs factors of {brightness}, {saturation} and {contrast} for brightness, saturation and contrast."
      - "apply a brightness factor of {brightness}{...}"
      - "Can you regrade {photo}{...}?"
      - "keep the brightness as is{brightness=1} and take contrast to {contrast} on {photo}"
      - "My editor suggested {saturation} for saturation. Edit the picture that way{...}."
      - "exposure and contrast edit{...}"
    clauses:
      photo: ["on {photo}"]
      brightness: ["with brightness at {brightness}"]
      contrast: ["with contrast at {contrast}"]
      saturation: ["with saturation at {saturation}"]
    vague: ["brighten {photo}", "set contrast to {contrast}"]
    ask:
      photo: ["Which photo?"]
      brightness: ["What brightness factor?"]
      contrast: ["What contrast factor?"]
    near_misses: ["remove red eye", "turn my selfie into a cartoon", "make a slideshow of last weekend"]
    result: {output_file: edited.jpg}
    answers: ["The edit is saved as {output_file}.", "I adjusted {photo}; see {output_file}."]
    errors: ["That color profile is unsupported."]

  - tool:
      name: convert-image-format
      description: "Convert images to another format."
      parameters:
        type: object
        required: [files, format]
        properties:
          files: {type: array, items: {type: string}, description: "Images to convert."}
          format: {type: string, enum: ["jpeg", "png", "webp", "avif", "gif"], description: "New format."}
          quality: {type: number, description: "Quality as a fraction (0.8 for 80%).", maximum: 1}
          strip_metadata: {type: boolean, description: "Remove EXIF data."}
    values:
      files: {regex: "(scan_[0-9]{2}|IMG_[0-9]{4}|icon|poster|sketch|menu)[.](heic|bmp|tiff)"}
      format: [{value: "jpeg", say: ["JPEG", "jpg"]}, {value: "png", say: ["PNG", "png"]}, {value: "webp", say: ["WebP", "webp"]}, {value: "avif", say: ["AVIF"]}, {value: "gif", say: ["GIF"]}]
      quality: [{value: 0.4, say: ["40%", "40 percent"]}, {value: 0.5, say: ["50%", "50 percent"]}, {value: 0.6, say: ["60%", "60 percent"]}, {value: 0.65, say: ["65%", "65 percent"]}, {value: 0.7, say: ["70%", "70 percent"]}, {value: 0.75, say: ["75%", "75 percent"]}, {value: 0.8, say: ["80%", "80 percent"]}, {value: 0.85, say: ["85%", "85 percent"]}, {value: 0.9, say: ["90%", "90 percent"]}, {value: 0.92, say: ["92%", "92 percent"]}, {value: 0.95, say: ["95%", "95 percent"]}]
    requests:
      - "(convert|change) {files}{...}"
      - "{files} to {format}[, quality {quality}]"
      - "My laptop cannot open {files}. Could you give me {format} instead?"
      - "(save|export) {files} as {format}{...}"
      - "The form only accepts {format}, so please convert {files} at {quality} quality."
      - "image conversion{...}"
      - "{format} output from {files} please"
      - "I am posting {files} publicly and want {format} with the EXIF data removed{strip_metadata=true}."
      - "re-encode {files}{...}"
      - "switch the picture format{...}"
      - "quality {quality}, {format}, source {files}"
      - "The printer asked for {format}, but all I have is {files}."
      - "Would you turn {files} into {format}{...}?"
    clauses:
      files: ["for {files}"]
      format: ["to {format}"]
      quality: ["at {quality} quality"]
      strip_metadata: ["and strip the metadata{strip_metadata=true}", "keeping the EXIF data{strip_metadata=false}"]
    vague: ["convert {files}", "I need my pictures as {format}"]
    ask:
      files: ["Which files?"]
      format: ["Which format?"]
    near_misses: ["convert this video to MP4", "trace my logo as a vector", "recover my deleted photos"]
    result: {converted: "{~small_count}", folder: "{~directory_path}"}
    answers: ["The converted files are in {folder}.", "Done; look in {folder}."]
    errors: ["A file could not be decoded."]

  - tool:
      name: pdf_extract_page_range
      description: "Copy a run of pages into a new PDF."
      parameters:
        type: object
        required: [document, first_page, last_page]
        properties:
          document: {type: string, description: "Source PDF."}
          first_page: {type: integer, description: "First page to keep.", minimum: 1}
          last_page: {type: integer, description: "Last page to keep.", minimum: 1}
          save_as: {type: string, description: "Name of the new file."}
    values:
      document: {regex: "(thesis|manual|lease|catalog_20[12][0-9]|minutes|textbook|report-q[1-4])[.]pdf"}
      first_page: {range: [2, 30]}
      last_page: {range: [31, 140]}
      save_as: ["excerpt.pdf", "chapter.pdf", "part2.pdf", "handout.pdf", "appendix.pdf", "for_review.pdf", "section-b.pdf", "reading.pdf"]
    requests:
      - "(extract|pull out|copy) pages {first_page} to {last_page}{...}"
      - "{document} pp {first_page}-{last_page} as a new pdf"
      - "The chapter I need ends on page {last_page} of {document} and starts on {first_page}. Please make it a separate file."
      - "split off a section{...}"
      - "My students only have to read {document} from page {first_page} to page {last_page}. Save that part as {save_as}."
      - "everything from the start{first_page=1} of {document} up to page {last_page}, in its own file"
      - "take an excerpt of {document}{...}"
      - "{save_as} should hold pages {first_page} through {last_page} of {document}"
      - "Can you lift out the pages up to {last_page}{...}?"
      - "{document} is too long to send whole, so keep just {first_page} to {last_page} in a copy."
      - "carve a smaller PDF{...}"
      - "start {first_page} end {last_page} extract {document}"
      - "I would like a standalone copy of the part that begins on page {first_page}{...}."
    clauses:
      document: ["out of {document}"]
      first_page: ["from page {first_page}"]
      last_page: ["through page {last_page}"]
      save_as: ["saved as {save_as}"]
    vague: ["extract some pages from {document}", "pull out pages {first_page} to {last_page}"]
    ask:
      document: ["Which PDF?"]
      first_page: ["What's the first page?"]
      last_page: ["What's the last page?"]
    near_misses: ["unlock this password-protected PDF", "fill in this PDF form", "fax the contract to {~person_name}"]
    result: {output_file: pages.pdf, page_count: "{~count}"}
    answers: ["{output_file} has the {page_count} pages.", "Pages {first_page} to {last_page} are in {output_file}."]
    errors: ["The document has fewer pages than that."]

  - tool:
      name: pdf_join_files
      description: "Join PDFs into one, in order."
      parameters:
        type: object
        required: [inputs, output]
        properties:
          inputs: {type: array, items: {type: string}, description: "PDFs to join.", minItems: 2}
          output: {type: string, description: "Name of the joined file."}
          bookmarks: {type: boolean, description: "Add a bookmark for each input."}
    values:
      inputs: {regex: "(cover|cv|letter|receipt_[0-9]{2}|annex-[a-d]|scan[1-9]|references|slides)[.]pdf"}
      output: ["combined.pdf", "application.pdf", "bundle.pdf", "final.pdf", "packet.pdf", "all_docs.pdf", "submission.pdf", "expenses-may.pdf", "binder.pdf"]
    requests:
      - "(merge|combine|join) {inputs} into {output}{...}"
      - "make one PDF{...}"
      - "The portal allows a single upload, so put {inputs} together and call it {output}."
      - "{output} = {inputs}"
      - "Create {output} by joining {inputs}, and bookmark each part{bookmarks=true}."
      - "stitch {inputs} into a single file{...}"
      - "I have {inputs} as separate files. Could they become one document called {output}?"
      - "pdf merge {inputs} out {output}"
      - "(assemble|build) {output}{...}"
      - "{inputs}, back to back in one PDF{...}"
      - "My accountant hates loose attachments. Bundle a single PDF{...}."
      - "concatenate {inputs}, result goes in {output}"
      - "For the hearing, we need {output} to contain {inputs} in that order."
    clauses:
      inputs: ["from {inputs}"]
      output: ["named {output}"]
      bookmarks: ["with a bookmark for each{bookmarks=true}", "without bookmarks{bookmarks=false}"]
    vague: ["merge {inputs}", "combine my PDFs into {output}"]
    ask:
      inputs: ["Which PDFs?"]
      output: ["What should the result be called?"]
    near_misses: ["compare two versions of the contract", "get this signed by {~person_name}", "have my thesis bound"]
    result: {output_file: "{output}", page_count: "{~count}"}
    answers: ["{output} is ready, with {page_count} pages.", "I joined them into {output}."]
    errors: ["One of the files is encrypted."]

  - tool:
      name: stampWatermark
      description: "Put a text watermark on every page of a PDF."
      parameters:
        type: object
        required: [document, text, opacity]
        properties:
          document: {type: string, description: "PDF to mark."}
          text: {type: string, description: "Words of the watermark."}
          opacity: {type: number, description: "Opacity as a fraction.", maximum: 1}
          angle: {type: integer, description: "Rotation in degrees."}
          fontSize: {type: integer, description: "Size in points."}
    values:
      document: {regex: "(proposal|script|contract_v[2-7]|portfolio|pitch|manuscript)[.]pdf"}
      text: ["DRAFT", "CONFIDENTIAL", "Do Not Copy", "SAMPLE", "Internal Use Only", "VOID", "Proof", "For Review", "PAID", "Not for Resale"]
      opacity: [{value: 0.08, say: ["8%", "8 percent"]}, {value: 0.1, say: ["10%", "10 percent"]}, {value: 0.12, say: ["12%", "12 percent"]}, {value: 0.15, say: ["15%", "15 percent"]}, {value: 0.2, say: ["20%", "20 percent"]}, {value: 0.25, say: ["25%", "25 percent"]}, {value: 0.3, say: ["30%", "30 percent"]}, {value: 0.35, say: ["35%", "35 percent"]}, {value: 0.4, say: ["40%", "40 percent"]}, {value: 0.5, say: ["50%", "50 percent"]}, {value: 0.65, say: ["65%", "65 percent"]}]
      angle: {range: [15, 90], step: 5}
      fontSize: {range: [18, 96], step: 2}
    requests:
      - "(add|put) a watermark{...}"
      - "stamp {text} across {document}{...}"
      - "Before {document} goes to the client, mark every page \"{text}\" at {opacity} opacity."
      - "{document} watermark {text} opacity {opacity}[ angle {angle}][ size {fontSize}]"
      - "I want \"{text}\" in {fontSize} point letters, rotated {angle} degrees, on {document}. Make it {opacity} opaque."
      - "{opacity} opaque watermark please{...}"
      - "overlay the words \"{text}\"{...}"
      - "People keep passing {document} around. Can you watermark it{...}?"
      - "\"{text}\" behind the text of {document}, opacity {opacity}"
      - "Legal requires the label {text} on each page of {document}, with an opacity of {opacity}."
      - "brand the pages with a mark{...}"
      - "diagonal stamp at {angle} degrees{...}"
      - "Could {document} carry a \"{text}\" mark{...}?"
    clauses:
      document: ["on {document}"]
      text: ["reading {text}", "that says \"{text}\""]
      opacity: ["at {opacity} opacity"]
      angle: ["tilted {angle} degrees"]
      fontSize: ["in {fontSize} point type"]
    vague: ["watermark {document}", "stamp {text} on my PDF"]
    ask:
      document: ["Which document?"]
      text: ["What should it say?"]
      opacity: ["How opaque should it be?"]
    near_misses: ["remove the watermark from this file", "redact the names in my report", "who opened my document"]
    result: {output_file: marked.pdf}
    answers: ["The marked copy is {output_file}.", "Every page now says {text}."]
    errors: ["The PDF does not allow changes."]
    after:
      - tool: pdf_join_files
        feeds: {document: output_file}
        requests:
          - "merge {first.inputs} into {first.output}, then stamp {text} on it at {opacity} opacity"
          - "Join {first.inputs} as {first.output}. The result needs a {opacity} opaque watermark reading \"{text}\"."

  - tool:
      name: ocr.readScan
      description: "Recognise the text in a scan or photo."
      parameters:
        type: object
        required: [file, languages]
        properties:
          file: {type: string, description: "Scan or photo."}
          languages: {type: array, items: {type: string}, description: "Languages of the text."}
          min_confidence: {type: number, description: "Drop words below this confidence, as a fraction.", maximum: 1}
          handwritten: {type: boolean, description: "The text is handwriting."}
    values:
      file: {regex: "(receipt|letter_19[0-9]{2}|whiteboard|page[0-9]{2}|label|recipe-card)[.](jpg|png|pdf)"}
      languages: language
      min_confidence: [{value: 0.5, say: ["50%", "50 percent"]}, {value: 0.55, say: ["55%", "55 percent"]}, {value: 0.6, say: ["60%", "60 percent"]}, {value: 0.7, say: ["70%", "70 percent"]}, {value: 0.75, say: ["75%", "75 percent"]}, {value: 0.8, say: ["80%", "80 percent"]}, {value: 0.85, say: ["85%", "85 percent"]}, {value: 0.9, say: ["90%", "90 percent"]}, {value: 0.95, say: ["95%", "95 percent"]}]
    requests:
      - "OCR {file}{...}"
      - "(get|extract|read) the text{...}"
      - "My grandfather wrote this by hand{handwritten=true} in {languages}. Can you transcribe {file}?"
      - "{file}, {languages}, to text"
      - "I do not want to retype {file}. The text is in {languages}, so please recognise it for me."
      - "what does {file} say? it's {languages}"
      - "Keep only words recognised with at least {min_confidence} confidence when you read the {languages} in {file}."
      - "digitise the {languages} words in a scan{...}"
      - "make the writing in {file} copyable{...}"
      - "text recognition lang {languages} threshold {min_confidence} file {file}"
      - "The archive sent {file}, a printed{handwritten=false} page in {languages}, and I need it as editable text."
      - "type up {file} for me{...}"
      - "Could you pull the wording{...}?"
    clauses:
      file: ["from {file}"]
      languages: ["written in {languages}"]
      min_confidence: ["ignoring words under {min_confidence} confidence"]
      handwritten: ["treating it as handwriting{handwritten=true}", "treating it as print{handwritten=false}"]
    vague: ["OCR {file}", "read the {languages} text in my scan"]
    ask:
      file: ["Which file?"]
      languages: ["What language is it in?"]
    near_misses: ["translate this letter into {~language}", "start the scanner", "read this page aloud"]
    result: {text: "{~sentence}", confidence: 0.94}
    answers: ["It reads: {text}", "From {file}: {text}"]
    errors: ["No text was found."]

  - tool:
      name: send_print_job
      description: "Print a document on the office printer."
      parameters:
        type: object
        required: [document, copies]
        properties:
          document: {type: string, description: "File to print."}
          copies: {type: integer, description: "Number of copies.", minimum: 1}
          pages_per_sheet: {type: integer, description: "Pages on each sheet."}
          paper: {type: string, enum: ["a4", "a3", "letter", "legal"], description: "Paper size."}
          duplex: {type: boolean, description: "Print on both sides."}
    values:
      document: {regex: "(agenda|flyer|boarding-pass|worksheet_[1-9]|essay|rota)[.](pdf|docx)"}
      copies: {range: [2, 60]}
      pages_per_sheet: {values: [2, 4, 6, 8, 9, 16]}
      paper: [{value: "a4", say: ["A4"]}, {value: "a3", say: ["A3"]}, {value: "letter", say: ["US letter"]}, {value: "legal", say: ["US legal"]}]
    requests:
      - "print {copies} copies of {document}{...}"
      - "{document} x {copies} to the printer"
      - "There will be {copies} people at the meeting, and each needs {document} on paper."
      - "(run off|make) a printout{...}"
      - "print {document} once{copies=1}{...}"
      - "To save paper, put {pages_per_sheet} pages on each sheet. I need {copies} sets of {document}."
      - "{copies} hard copies please{...}"
      - "Could you send {document} to the printer{...}?"
      - "{paper}, both sides{duplex=true}, {copies} of {document}"
      - "My class starts in a moment, so print {document} {copies} times."
      - "queue a print run{...}"
      - "just one{copies=1} paper copy of {document}"
      - "Reception has run out of {document}. Please print another {copies}{...}."
    clauses:
      document: ["of {document}"]
      copies: ["in {copies} copies"]
      pages_per_sheet: ["with {pages_per_sheet} pages per sheet"]
      paper: ["on {paper} paper"]
      duplex: ["double-sided{duplex=true}", "single-sided{duplex=false}"]
    vague: ["print a few copies of {document}", "I need {copies} printouts"]
    ask:
      document: ["Which file?"]
      copies: ["How many copies?"]
    near_misses: ["how much toner is left", "cancel my print job", "add the new printer to my laptop"]
    result: {job_id: "{~numeric_id}"}
    answers: ["Job {job_id} is printing.", "I sent {document} to the printer."]
    errors: ["The printer is out of paper."]
    after:
      - tool: pdf_extract_page_range
        feeds: {document: output_file}
        requests:
          - "extract pages {first.first_page} to {first.last_page} of {first.document} and print {copies} copies of that"
          - "I need {copies} printouts of one part of {first.document}. Pull out page {first.first_page} through {first.last_page} first."

  - tool:
      name: max_print_size
      description: "Largest print that a photo supports at a resolution."
      parameters:
        type: object
        required: [pixel_width, pixel_height, dpi]
        properties:
          pixel_width: {type: integer, description: "Width in pixels."}
          pixel_height: {type: integer, description: "Height in pixels."}
          dpi: {type: integer, description: "Dots per inch."}
          unit: {type: string, enum: ["in", "cm", "mm"], description: "Unit of the answer."}
    values:
      pixel_width: [1280, 1920, 2048, 3000, 3264, 3840, 4032, 4608, 5472, 6000, 8256]
      pixel_height: [720, 1080, 1536, 2000, 2160, 2448, 3024, 3456, 3648, 4000]
      dpi: [72, 100, 120, 150, 180, 200, 240, 300, 360, 600]
      unit: [{value: "in", say: ["inches"]}, {value: "cm", say: ["cm", "centimeters"]}, {value: "mm", say: ["millimeters"]}]
    requests:
      - "how (big|large) can I print a photo{...}"
      - "{pixel_width} x {pixel_height} at {dpi} dpi, print size[ in {unit}]"
      - "The lab asks for {dpi} dpi, and my picture is {pixel_width} by {pixel_height}. What size can they make?"
      - "physical size of an image{...}"
      - "My camera's frames are {pixel_height} pixels high and {pixel_width} wide. How many {unit} is that at {dpi} dpi?"
      - "{dpi} ppi, biggest poster from {pixel_width} by {pixel_height} pixels?"
      - "(convert|turn) {pixel_width} by {pixel_height} px into paper dimensions{...}"
      - "I would like a canvas for the hallway, but I doubt the file is big enough. Check the largest print from an image{...}."
      - "largest sharp enlargement of a shot{...}"
      - "dpi {dpi} height {pixel_height} width {pixel_width} max print"
      - "If the magazine prints at {dpi} dots per inch, how much page does a {pixel_width} by {pixel_height} image fill?"
      - "what frame size suits a file{...}"
      - "Tell me the print dimensions in {unit} for artwork{...}."
    clauses:
      pixel_width: ["{pixel_width} pixels wide"]
      pixel_height: ["{pixel_height} pixels high"]
      dpi: ["at {dpi} dpi"]
      unit: ["measured in {unit}"]
    vague: ["how big can I print at {dpi} dpi", "print size of {pixel_width} by {pixel_height}"]
    ask:
      pixel_width: ["How many pixels wide?"]
      pixel_height: ["How many pixels high?"]
      dpi: ["At what dpi?"]
    near_misses: ["upscale my photo with AI", "find a framing shop in {~city}", "calibrate my monitor"]
    result: {size: 13.4 by 10.1 inches}
    answers: ["You can print up to {size}.", "At {dpi} dpi that's {size}."]
    errors: ["The resolution must be positive."]
