phrasebooks:
  - tool:
      name: oligo.melting_temp
      description: Predicts the melting temperature of a primer by the nearest-neighbour method.
      parameters:
        type: object
        required: [sequence]
        properties:
          sequence: {type: string, description: Bases of the primer from 5' to 3'.}
          sodium_mm: {type: number, default: 50, description: Sodium concentration in mM. Defaults to 50.}
          magnesium_mm: {type: number, description: Magnesium concentration in mM.}
    values:
      sequence: {regex: "[ACGT]{16,22}"}
      sodium_mm: {range: [10, 150], step: 5}
      magnesium_mm: {range: [0.5, 5], step: 0.5}
    requests:
      - "What is the melting temperature of the primer {sequence}?"
      - "Calculate the Tm of \"{sequence}\" in {sodium_mm} mM sodium[ and {magnesium_mm} mM magnesium]."
      - "Please predict a primer's melting point{...}."
      - "My PCR failed 3 times. At what temperature does {sequence} actually melt?"
      - "The buffer contains {magnesium_mm} mM MgCl2. What Tm should I expect for {sequence}?"
      - "Could you check the Tm of my reverse primer{...}?"
      - "I designed {sequence} for exon 4 and would like to know its melting temperature."
      - "Tm {sequence}"
      - "how hot before {sequence} comes off the template{...}"
      - "{sequence} melting temp[, Na {sodium_mm} mM]"
      - "nearest neighbour tm[ pls]{...}"
      - "not sure I trust the vendor's Tm for {sequence}, recalc it"
    clauses:
      sequence: ["for {sequence}"]
      sodium_mm: ["in {sodium_mm} mM Na+"]
      magnesium_mm: ["with {magnesium_mm} mM magnesium"]
    vague: ["What is my primer's Tm in {sodium_mm} mM sodium?"]
    ask: {sequence: ["What is the primer's sequence?"]}
    near_misses: ["Design primers for exon 11 of {~gene_name}.", "Does {~dna_sequence} form a hairpin?", "What is the melting point of agarose?", "why do primer dimers form"]
    result: {tm_celsius: 58.4}
    answers: ["It melts at about {tm_celsius} °C."]
    errors: ["The sequence contains an unknown base."]

  - tool:
      name: oligo.place_order
      description: Order a custom DNA oligonucleotide from the lab's synthesis vendor.
      parameters:
        type: object
        required: [label, sequence]
        properties:
          label: {type: string, description: Name to print on the tube.}
          sequence: {type: string, description: "Bases to synthesise, 5' to 3'."}
          scale_nmol: {type: integer, default: 25, description: Synthesis scale in nanomoles.}
          purification: {type: string, enum: [desalt, hplc, page], description: How the oligo is purified.}
    values:
      label: {regex: "(ACTB|GAPDH|M13|Cre|GFP|seq|Sox2)[-_](F|R|fwd|rev)[1-9]?"}
      sequence: {regex: "[ACGT]{16,22}"}
      scale_nmol: {range: [25, 250], step: 25}
      purification: [{value: desalt, say: [desalting, standard desalting]}, {value: hplc, say: [HPLC]}, {value: page, say: [PAGE, polyacrylamide gel]}]
    requests:
      - "Please order the primer {sequence} under the name {label}."
      - "We have run out of {label}. Could you have {sequence} synthesised again[ at the {scale_nmol} nmol scale]?"
      - "Place an oligo order{...}."
      - "I need {scale_nmol} nmol of {sequence}, purified by {purification} and labelled \"{label}\"."
      - "Would you buy a primer called {label} for me{...}?"
      - "Send {sequence} to the vendor for synthesis. The tube should read {label}."
      - "For the 96 samples next month, we need a new oligo named {label}, with the sequence {sequence}."
      - "order oligo {label} {sequence}[ {purification}]"
      - "get {sequence} made{...}"
      - "{sequence}, call it {label}, put the order in"
      - "can we get another primer shipped{...}"
      - "one more for the synthesis company: {label} = {sequence}"
    clauses:
      label: ["labelled {label}"]
      sequence: ["with the sequence {sequence}"]
      scale_nmol: ["at {scale_nmol} nmol"]
      purification: ["purified by {purification}"]
    vague: ["Order the primer {label} for me."]
    ask: {label: ["What name should go on the tube?"], sequence: ["Which sequence should be made?"]}
    near_misses: ["Cancel oligo order {~order_id}.", "Order 10 boxes of filter tips.", "How long do primers keep at 4 degrees?", "has my primer shipment arrived"]
    result: {order_id: "{~order_id}"}
    answers: ["{label} is ordered, reference {order_id}."]
    errors: ["The lab's purchase order has expired."]

  - tool:
      name: start_thermocycler_run
      description: Loads a cycling program onto a networked PCR machine and starts it.
      parameters:
        type: object
        required: [instrument, program]
        properties:
          instrument: {type: string, description: Label of the PCR machine.}
          program:
            type: object
            description: The cycling conditions to run.
            required: [cycles, anneal_c]
            properties:
              cycles: {type: integer, description: Number of amplification cycles.}
              anneal_c: {type: number, description: Annealing temperature in degrees Celsius.}
              extension_s: {type: integer, description: "Extension time of each cycle, in seconds."}
          cold_hold: {type: boolean, description: Keep the block chilled when the run ends.}
    values:
      instrument: {regex: "(PCR|TC|Block)-[A-F1-9]"}
      program.cycles: {range: [18, 42]}
      program.anneal_c: {range: [50, 68], step: 0.5}
      program.extension_s: {range: [15, 180], step: 15}
    requests:
      - "Start {instrument} with {program.cycles} cycles and an annealing temperature of {program.anneal_c} °C."
      - "My 24 tubes are in {instrument}. Please anneal at {program.anneal_c} °C for {program.cycles} cycles[, extending for {program.extension_s} seconds]."
      - "Begin a PCR run{...}."
      - "Could you run {program.cycles} cycles on {instrument}, annealing at {program.anneal_c} degrees, and keep the block cold afterwards{cold_hold=true}?"
      - "The genotyping plate is sealed. Launch the cycler{...}."
      - "Use a {program.extension_s} s extension, {program.anneal_c} °C annealing and {program.cycles} cycles on the machine labelled \"{instrument}\"."
      - "I would like {instrument} to amplify my samples{...}."
      - "{instrument} go: {program.cycles} cycles, Ta {program.anneal_c}"
      - "kick off {instrument}{...}"
      - "anneal {program.anneal_c}, {program.cycles} rounds, {instrument}[, no cold hold{cold_hold=false}]"
      - "lid's shut on {instrument}, give it {program.cycles} cycles at {program.anneal_c} annealing"
      - "pcr time! x{program.cycles} cycles w/ {program.anneal_c}C anneal on {instrument}"
    clauses:
      instrument: ["on {instrument}"]
      program: ["for {program.cycles} cycles annealing at {program.anneal_c} °C"]
      cold_hold: ["with a cold hold at the end{cold_hold=true}", "without chilling afterwards{cold_hold=false}"]
    vague: ["Start a PCR on {instrument}."]
    ask: {instrument: ["Which machine?"], program: ["How many cycles, and at what annealing temperature?"]}
    near_misses: ["Abort the run on PCR-2.", "Who invented PCR?", "Scale my master mix up to 48 reactions.", "book a service visit for the cycler"]
    result: {minutes_left: "{~minutes}"}
    answers: ["{instrument} is running and needs {minutes_left} minutes."]
    errors: ["The lid is open."]

  - tool:
      name: qpcr_fold_change
      description: Relative gene expression from four Ct values by the delta-delta Ct method.
      parameters:
        type: object
        required: [target_treated, target_control, reference_treated, reference_control]
        properties:
          target_treated: {type: number, description: Ct of the target gene in the treated sample.}
          target_control: {type: number, description: Ct of the target gene in the control sample.}
          reference_treated: {type: number, description: Ct of the housekeeping gene in the treated sample.}
          reference_control: {type: number, description: Ct of the housekeeping gene in the control sample.}
    values:
      target_treated: {range: [20, 33], step: 0.1}
      target_control: {range: [20, 33], step: 0.1}
      reference_treated: {range: [14, 19], step: 0.1}
      reference_control: {range: [14, 19], step: 0.1}
    requests:
      - "My target had a Ct of {target_treated} when treated and {target_control} in the control; the reference had {reference_treated} and {reference_control}, respectively. What is the fold change?"
      - "Calculate the relative expression{...}."
      - "In control cells, the target crossed at {target_control} and the housekeeper at {reference_control}. After treatment they crossed at {target_treated} and {reference_treated}. How much did expression change?"
      - "Is {~gene_name} upregulated in my qPCR{...}?"
      - "The reference Ct was {reference_control} untreated and {reference_treated} treated, while the target went from {target_control} to {target_treated} on treatment. Please apply the ΔΔCt method."
      - "We dosed the cells for 48 hours. Determine the fold change{...}."
      - "Given treated Cts of {target_treated} for the target and {reference_treated} for the reference, and control Cts of {target_control} and {reference_control} in the same order, find the expression ratio."
      - "ddct treated: target {target_treated} ref {reference_treated}; control: target {target_control} ref {reference_control}"
      - "crunch my qpcr numbers{...}"
      - "housekeeping {reference_treated} drug / {reference_control} vehicle, my gene {target_treated} drug / {target_control} vehicle. fold?"
      - "did expression move? control target {target_control}, treated target {target_treated}, control ref {reference_control}, treated ref {reference_treated}"
      - "livak fold change[ please]{...}"
    clauses:
      target_treated: ["with a treated target Ct of {target_treated}"]
      target_control: ["with the control target at {target_control}"]
      reference_treated: ["with the treated reference at {reference_treated}"]
      reference_control: ["with a control reference Ct of {reference_control}"]
    vague: ["The target's Ct was {target_treated} treated and {target_control} in the control. What is the fold change?"]
    ask: {target_treated: ["What is the target's Ct in the treated sample?"], target_control: ["What is the target's Ct in the control?"], reference_treated: ["What is the reference Ct in the treated sample?"], reference_control: ["What is the reference Ct in the control?"]}
    near_misses: ["What primer efficiency does a slope of -3.4 imply?", "Which housekeeping gene suits liver tissue?", "Plot the melt curves from plate 6.", "sybr or taqman, what's the difference"]
    result: {fold_change: "{~positive_decimal}"}
    answers: ["The fold change is {fold_change}."]
    errors: ["A Ct value is out of range."]

  - tool:
      name: simulateRestrictionDigest
      description: Cut a plasmid from the lab's library in silico and list the fragment sizes.
      parameters:
        type: object
        required: [plasmid, enzymes]
        properties:
          plasmid: {type: string, description: "Library name of the construct, for example pUC19."}
          enzymes: {type: array, items: {type: string}, description: Restriction enzymes used together.}
          min_fragment_bp: {type: integer, description: Leave out fragments shorter than this many base pairs.}
    values:
      plasmid: {values: [pUC19, pBR322, pET-28a, pcDNA3.1, pEGFP-N1, pGEX-4T-1], regex: "p[A-Z]{2}[0-9]{2,3}"}
      enzymes: [EcoRI, BamHI, HindIII, NotI, XhoI, PstI, SalI, NcoI, KpnI, XbaI, NdeI, SmaI]
      min_fragment_bp: {range: [50, 600], step: 50}
    requests:
      - "Which fragments will I get if I cut {plasmid} with {enzymes}?"
      - "Simulate a restriction digest{...}."
      - "I want to verify 6 minipreps of {plasmid}. What bands should {enzymes} produce?"
      - "Using {enzymes}, digest \"{plasmid}\" virtually and ignore anything under {min_fragment_bp} bp."
      - "Please list the expected band sizes for {plasmid}{...}."
      - "Into what lengths would {enzymes} break the {plasmid} vector?"
      - "Before I use up any enzyme, predict the cutting pattern{...}."
      - "{plasmid} + {enzymes} digest"
      - "what should my test digest look like{...}"
      - "chop {plasmid} w/ {enzymes}[, only pieces of {min_fragment_bp} bp and up]"
      - "{enzymes} on {plasmid}, sizes?"
      - "gel looks weird. what was {plasmid} supposed to give with {enzymes}"
    clauses:
      plasmid: ["for {plasmid}"]
      enzymes: ["cut with {enzymes}"]
      min_fragment_bp: ["hiding fragments below {min_fragment_bp} bp"]
    vague: ["Run a virtual digest of {plasmid}."]
    ask: {plasmid: ["Which plasmid?"], enzymes: ["Which enzymes should cut it?"]}
    near_misses: ["What causes star activity?", "How much insert do I ligate to 50 ng of vector?", "Which antibiotic selects for pET-28a?", "how long to run a 1% gel"]
    result: {fragments: "{~small_count}", largest_bp: 2686}
    answers: ["Expect {fragments} fragments, the largest {largest_bp} bp."]
    errors: ["The plasmid is not in the library."]

  - tool:
      name: hardy_weinberg_expected
      description: Gives the genotype frequencies expected at equilibrium for a known allele frequency.
      parameters:
        type: object
        required: [allele_frequency]
        properties:
          allele_frequency: {type: number, description: "Frequency of the minor allele, as a fraction from 0 to 1."}
          population_size: {type: integer, description: "Individuals in the population, to get counts as well."}
    values:
      allele_frequency: {range: [0.01, 0.49], step: 0.01, values: [{value: 0.02, say: ["2%"]}, {value: 0.3, say: ["30%", 30 percent]}, {value: 0.15, say: ["15%"]}, {value: 0.07, say: [7 percent]}, {value: 0.4, say: ["40%"]}, {value: 0.22, say: ["22%"]}]}
      population_size: {range: [200, 9000], step: 100, values: [{value: 3000000, say: [3 million]}, {value: 50000, say: [50 thousand]}, {value: 1200000, say: [1.2 million]}]}
    requests:
      - "An allele has a frequency of {allele_frequency}. What genotype proportions does Hardy-Weinberg predict?"
      - "Among {population_size} people, how many carriers are expected if the allele frequency is {allele_frequency}?"
      - "Derive the equilibrium genotype frequencies{...}."
      - "Question 5 gives q as {allele_frequency}. What share of the population is heterozygous?"
      - "Assuming random mating, how common is each genotype{...}?"
      - "Please expand an allele frequency of {allele_frequency} into expected genotypes[ for {population_size} individuals]."
      - "The recessive allele makes up {allele_frequency} of the gene pool. How frequent should homozygotes be?"
      - "2pq for q={allele_frequency}"
      - "expected carrier rate{...}"
      - "MAF {allele_frequency}[, n {population_size}], expected genotypes"
      - "how many hets should there be{...}"
      - "variant sits at {allele_frequency} allele frequency, so what's the genotype split"
    clauses:
      allele_frequency: ["at an allele frequency of {allele_frequency}"]
      population_size: ["in a population of {population_size}"]
    vague: ["How many carriers should there be among {population_size} people?"]
    ask: {allele_frequency: ["What is the allele frequency?"]}
    near_misses: ["Who were Hardy and Weinberg?", "Simulate genetic drift over 100 generations.", "What is the inbreeding coefficient for first cousins?", "explain the founder effect"]
    result: {heterozygous: 0.32}
    answers: ["The expected share of heterozygotes is {heterozygous}."]
    errors: ["The frequency must lie between 0 and 1."]

  - tool:
      name: hardy_weinberg_test
      description: Tests whether observed genotype counts depart from Hardy-Weinberg equilibrium.
      parameters:
        type: object
        required: [hom_major, het, hom_minor]
        properties:
          hom_major: {type: integer, description: Individuals with two common alleles (AA).}
          het: {type: integer, description: Individuals with one of each allele (Aa).}
          hom_minor: {type: integer, description: Individuals with two rare alleles (aa).}
          exact: {type: boolean, description: Use the exact test instead of chi-square.}
    values:
      hom_major: {range: [90, 900]}
      het: {range: [30, 400]}
      hom_minor: {range: [2, 80]}
    requests:
      - "We genotyped {hom_major} AA, {het} Aa and {hom_minor} aa individuals. Is the locus in equilibrium?"
      - "Test my sample for Hardy-Weinberg equilibrium{...}."
      - "There are {het} heterozygotes, {hom_minor} rare homozygotes and {hom_major} common homozygotes. Is the deviation significant?"
      - "Run an exact{exact=true} HWE test on {hom_minor} aa, {het} Aa and {hom_major} AA."
      - "A SNP on chromosome 9 looks suspicious. Does it violate HWE{...}?"
      - "Do counts of {hom_major} major homozygotes, {hom_minor} minor homozygotes and {het} heterozygotes fit random mating?"
      - "Please give me the equilibrium p-value for these genotypes{...}."
      - "hwe AA={hom_major} Aa={het} aa={hom_minor}[ exact{exact=true}]"
      - "is this marker out of equilibrium{...}"
      - "{het} hets seems off next to {hom_major} AA and {hom_minor} aa, test it"
      - "chi-square{exact=false} for HWE: aa {hom_minor}, AA {hom_major}, Aa {het}"
      - "genotype QC, {hom_major} common hom / {het} het / {hom_minor} rare hom, passes HWE?"
    clauses:
      hom_major: ["with {hom_major} AA"]
      het: ["with {het} heterozygotes"]
      hom_minor: ["with {hom_minor} aa"]
      exact: ["by the exact test{exact=true}", "by chi-square{exact=false}"]
    vague: ["I found {het} heterozygotes. Is the locus in equilibrium?"]
    ask: {hom_major: ["How many are AA?"], het: ["How many are heterozygous?"], hom_minor: ["How many are aa?"]}
    near_misses: ["Compute linkage disequilibrium between my 2 markers.", "Impute the missing genotypes in this file.", "What is the Wahlund effect?", "map distance for 18 recombinants in 200 flies"]
    result: {p_value: "{~probability}"}
    answers: ["The test gives p = {p_value}."]
    errors: ["The locus is monomorphic."]

  - tool:
      name: lims.move_sample
      description: Record that a tube now sits in another freezer or box.
      parameters:
        type: object
        required: [barcode, freezer]
        properties:
          barcode: {type: string, description: Barcode on the tube.}
          freezer: {type: string, description: Code of the destination freezer.}
          box: {type: integer, description: Box number inside that freezer.}
          slot: {type: string, description: "Position in the box, such as C7."}
    values:
      barcode: {regex: "(DNA|RNA|S)[0-9]{5}"}
      freezer: {regex: "(FZ|ULT)-[0-9]{1,2}"}
      box: {range: [2, 60]}
      slot: {regex: "[A-I][1-9]"}
    requests:
      - "Record that sample {barcode} is now in freezer {freezer}[, box {box}]."
      - "Our old freezer is being defrosted, so I put {barcode} into {freezer}. Please update the inventory."
      - "Change the storage location of a tube{...}."
      - "Position {slot} of box {box} in {freezer} now holds {barcode}. Could you note that?"
      - "I took {barcode} out of room 214. Register its new place{...}."
      - "Would you reassign the tube marked \"{barcode}\" to {freezer}?"
      - "Freezer {freezer} is the new home of {barcode}, and the LIMS should say so."
      - "{barcode} -> freezer {freezer}"
      - "moved {barcode}, log it{...}"
      - "stuck {barcode} in {freezer}[ slot {slot}] btw, fix the record"
      - "lims tube transfer{...}"
      - "{freezer} box {box} is where {barcode} lives now"
    clauses:
      barcode: ["for tube {barcode}"]
      freezer: ["to freezer {freezer}"]
      box: ["in box {box}"]
      slot: ["at position {slot}"]
    vague: ["I moved sample {barcode}. Please update its location."]
    ask: {barcode: ["What is the tube's barcode?"], freezer: ["Which freezer is it in now?"]}
    near_misses: ["What temperature is freezer ULT-3 at?", "Print 40 barcode labels.", "How many thaws can RNA survive?", "who last handled tube S20417"]
    result: {status: moved}
    answers: ["{barcode} is now listed in {freezer}."]
    errors: ["That position is occupied."]

  - tool:
      name: sequencing_depth
      description: Work out the mean coverage that a sequencing run gives over a genome.
      parameters:
        type: object
        required: [reads, read_length, genome_mb]
        properties:
          reads: {type: integer, description: "Number of reads as a plain count, e.g. 20000000."}
          read_length: {type: integer, description: Length of each read in bases.}
          genome_mb: {type: number, description: Genome size in megabases.}
    values:
      reads: [{value: 2000000, say: [2 million, 2M]}, {value: 5000000, say: [5 million]}, {value: 12000000, say: [12 million, 12M]}, {value: 25000000, say: [25 million]}, {value: 40000000, say: [40 million]}, {value: 400000000, say: [400 million, 400M]}, {value: 1500000, say: [1.5 million]}, {value: 800000, say: [800k, "800,000"]}, {value: 1000000000, say: [1 billion]}, {value: 500000, say: [half a million]}, 350000, 960000]
      read_length: {range: [50, 300], step: 25}
      genome_mb: {range: [3, 900], values: [4.6, 12.1, 3100]}
    requests:
      - "What coverage do {reads} reads of {read_length} bp give on a {genome_mb} Mb genome?"
      - "Estimate the mean sequencing depth{...}."
      - "The genome spans {genome_mb} megabases, and the core promised {reads} reads, each {read_length} bases long. How deep is that?"
      - "Lane 2 returned {reads} reads. What average depth did we reach{...}?"
      - "With {read_length} bp reads, {reads} of them, how many times is a {genome_mb} Mb assembly covered?"
      - "Please compute the fold coverage for a genome of {genome_mb} Mb, given a read length of {read_length} and {reads} reads."
      - "I am budgeting a resequencing project. How much coverage would I get{...}?"
      - "depth: {reads} x {read_length}bp / {genome_mb} Mb"
      - "how many x is my run{...}"
      - "{genome_mb} Mb genome, {reads} reads at {read_length} bp, coverage?"
      - "only got {reads} reads, {read_length}-mers. what depth is that over {genome_mb} Mb"
      - "coverage from {read_length} bp reads{...}"
    clauses:
      reads: ["with {reads} reads"]
      read_length: ["at {read_length} bp per read"]
      genome_mb: ["over a {genome_mb} Mb genome"]
    vague: ["What coverage will {reads} reads give me?"]
    ask: {reads: ["How many reads?"], read_length: ["How long is each read?"], genome_mb: ["How large is the genome?"]}
    near_misses: ["Trim the adapters from my 8 FASTQ files.", "What does a Phred score of 30 mean?", "How much does a flow cell cost?", "assemble these nanopore reads"]
    result: {coverage: "{~count}"}
    answers: ["That gives about {coverage}x coverage."]
    errors: ["The genome size must be positive."]

  - tool:
      name: variant.classification
      description: Looks up the clinical significance that curators have assigned to a DNA variant.
      parameters:
        type: object
        required: [gene, change]
        properties:
          gene: {type: string, description: Symbol of the gene.}
          change: {type: string, description: "Coding change in HGVS notation, like c.215C>G."}
          origin: {type: string, enum: [germline, somatic], description: Restrict to inherited or tumour findings.}
          with_citations: {type: boolean, description: Also return the supporting papers.}
    values:
      gene: [BRCA1, BRCA2, TP53, CFTR, MLH1, APC, LDLR, PTEN, ATM, RET, MYH7, PALB2]
      change: {regex: "c\\.[1-9][0-9]{2,3}(A>G|C>T|G>A|T>C|del|dup)"}
      origin: [{value: germline, say: [germline, inherited]}, {value: somatic, say: [somatic, tumour-acquired]}]
    requests:
      - "Is the variant {change} in {gene} considered pathogenic?"
      - "Look up the clinical significance of a variant{...}."
      - "A report lists \"{change}\" in the {gene} gene. How is it classified?[ Please cite the papers{with_citations=true}.]"
      - "What do curators say about {gene} {change} when it is {origin}?"
      - "Our 50-gene panel flagged {change}. Could you check whether it is benign{...}?"
      - "Please retrieve the current classification of {change}, which lies in {gene}."
      - "I am counselling a family with a {gene} finding. What is its rating{...}?"
      - "{gene} {change} significance"
      - "still a VUS? {change} in {gene}[, {origin}]"
      - "should I worry about {change}{...}"
      - "verdict on {gene}:{change}, skip the references{with_citations=false}"
      - "got a hit in {gene}, {change}, harmless or not"
    clauses:
      gene: ["in {gene}"]
      change: ["for {change}"]
      origin: ["among {origin} findings"]
      with_citations: ["with the supporting papers{with_citations=true}", "without citations{with_citations=false}"]
    vague: ["Is my {gene} variant pathogenic?"]
    ask: {gene: ["Which gene is it in?"], change: ["What is the coding change?"]}
    near_misses: ["Order a hereditary cancer test for my sister.", "Call variants from these 3 BAM files.", "What is a frameshift?", "find a genetic counsellor in {~city}"]
    result: {classification: uncertain significance, submitters: "{~small_count}"}
    answers: ["{gene} {change} is rated as {classification} by {submitters} submitters."]
    errors: ["No record exists for that variant."]
