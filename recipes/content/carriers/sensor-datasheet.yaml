family: "sensor-datasheet"
domain: "product-page"
vars:
  part: "[HTX|KRH|QTH]{int 210 890 10}"
  ua: "{int 2 9}"
  org: "{company} [Sensing|Microdevices|Semiconductor]"
organisation: "{org}"
title: "{part} [digital humidity and temperature sensor|low-power RH/T sensor with I2C output]"
subtitle: "[Product datasheet|Technical data], Rev. [B|C|D], {month} {year}"
footer: "{org}, {town}. Samples and support: https://parts.example.com"
question: "What is the sensor's average supply current?"
answer: "{ua} microamps"
spoken:
  - "[Hello|Good morning], this is {person} in applications at {company}."
  - "The humidity sensor you asked about averages {ua} microamps at one reading a second, so a coin cell is fine."
  - "[I can put some samples in the mail today.|Call me back if you'd like a test board.]"
opening:
  - heading: "[General description|Overview]"
    blocks:
      - text: "[The {part} integrates a capacitive humidity element, a bandgap temperature sensor and a 16-bit ADC in a 6-pin DFN.|Fully calibrated and reflow solderable, the {part} delivers linearized RH and temperature over a two-wire bus.] Average supply current is {ua} microamps at one measurement per second. [Typical applications include thermostats, cold-chain loggers and white goods.|No user calibration is required, and parts are interchangeable in the field.|Suited to battery-powered nodes, HVAC controls and enclosure monitoring.]"
      - table:
          - ["Parameter", "Min", "Max", "Unit"]
          - ["Supply, VDD", "[1.7|1.8|2.1]", "[3.6|5.5]", "V"]
          - ["Temperature", "-40", "[85|105|125]", "deg C"]
          - ["Humidity", "0", "100", "%RH"]
      - text: "[Calibration coefficients are programmed at the factory and applied on chip, so the host needs no lookup tables.|Every unit is tested at two humidity points and carries a unique 48-bit serial number for traceability.] [Between conversions the device enters sleep mode automatically and wakes on its own bus address.|An internal power-on reset holds the logic idle until the supply has risen above the minimum level.] [Reference driver source and a recommended land pattern are available from the product page.|Read the handling precautions in the application note before opening the moisture barrier bag.]"
middle:
  - heading: "[Absolute maximum ratings|Limiting values]"
    blocks:
      - text: "[Do not exceed 6.0 V on VDD or drive any pin more than 0.3 V below ground.|Input current on any pin must be limited to {int 10 50 10} mA, including during power sequencing.] [These figures mark the onset of damage and are not operating conditions.|Running near the limits for long periods shortens service life, even if the output looks normal.] [ESD withstand is {int 2 6} kV, human body model; handle only at a grounded workstation.|The device is static sensitive. Wear a wrist strap and keep unused parts in their shielding bag.] [Reverse polarity will destroy the part.|Values are by design, not production tested.]"
  - heading: "[Serial interface|Communication]"
    blocks:
      - text: "[The device responds at 7-bit address 0x{int 40 48}; tie ADDR high to select the next address up.|Bus speeds to 400 kHz are supported, with external {int 2 10} kilohm pull-ups on SDA and SCL.] [Commands received while a conversion is in progress are ignored and not acknowledged.|Each response consists of two data bytes, MSB first, followed by an 8-bit CRC.] [If the checksum fails, discard the result and repeat the measurement.|Reserved bits read as undefined and should be masked off by the host.] [Clock stretching is not used.|To recover a stuck bus, toggle SCL nine times.]"
  - heading: "[Taking a measurement|Single-shot sequence]"
    blocks:
      - steps:
          - "[Apply power and allow {int 2 15} ms for the calibration data to load.|After power-up, poll the status register until BUSY clears.]"
          - "[Write the measure instruction, 0x{int 21 39}, followed by a stop condition.|Select a resolution, then set the START bit in the control register.]"
          - "[Wait at least {int 6 18} ms, then read six bytes.|Read the output registers in one burst so both values come from the same sample.]"
          - "[Divide the raw humidity word by 65535 and multiply by 100 to obtain %RH.|Ignore the first sample after a reset, as the filter has not yet settled.]"
  - heading: "[Layout guidelines|Design-in notes]"
    blocks:
      - text: "[Place a 100 nF ceramic capacitor as close to VDD as your layout allows.|Do not route traces or pour copper beneath the package, and leave the center pad unsoldered.] [Keep the sensor at least {int 10 30 5} mm from regulators, radios and displays.|Milled slots around the device reduce heat conducted from the rest of the system.] [One degree of self-heating can shift the reading by several %RH in damp air.|Readings consistently warm and dry? The cause is nearly always the board, not the sensor.] [Vent the housing near the opening and minimize dead volume.|Shield the opening from direct sunlight.]"
  - heading: "[Accuracy and response time|Sensor performance]"
    blocks:
      - text: "[Unless noted, values apply at 25 deg C and VDD = 3.3 V.|Typical figures describe the center of the production spread and are not guaranteed.]"
      - table:
          - ["Parameter", "Typ", "Unit"]
          - ["RH accuracy", "+/-[1.5|1.8|2.0]", "%RH"]
          - ["Hysteresis", "0.{int 5 9}", "%RH"]
          - ["Response time", "{int 4 12}", "s"]
      - text: "[Response is measured to 63% of a step in moving air; expect slower results inside your enclosure.|Extended exposure above 80 %RH causes a temporary offset that fades once normal conditions return.]"
  - heading: "[Soldering and handling|Assembly instructions]"
    blocks:
      - text: "[Use a lead-free reflow profile peaking at no more than 260 deg C for {int 20 40 10} seconds.|One reflow pass is recommended, so mount the sensor on the side of the board assembled last.] [Use no-clean paste. Do not wash, and never blow compressed air into the cavity.|Mask the opening before conformal coating, and peel the tape only after full cure.] [Freshly soldered parts read low; allow {int 2 5} days at room conditions before final test.|Solvent and adhesive vapors can contaminate the polymer permanently, so ventilate the work area.] [Hand soldering is discouraged.|Do not touch the sensing surface.]"
  - heading: "[Alert output|Interrupt pin]"
    blocks:
      - text: "[ALERT is an open-drain output that asserts when either reading leaves a user-defined window.|Programmable thresholds let the host sleep until something actually changes.] [In latched mode the pin stays low until the status register is read.|Set the clear threshold a few counts inside the trip point to prevent chatter.] [Limits are held in volatile memory and must be rewritten after a brownout or soft reset.|Writing a new limit overrides the previous value immediately and clears any pending flag.] [If the function is unused, leave the pin floating.|Several devices may share one interrupt line.]"
  - heading: "[On-chip heater|Condensation recovery]"
    blocks:
      - text: "[An integrated {int 20 200 20} mW heater drives off condensation and reverses creep in wet environments.|The heater doubles as a self-test: temperature should rise and humidity fall within a few seconds.] [Disregard all output while it is on and for {int 30 90 15} seconds afterward.|Measurements taken during heating do not represent ambient conditions and should not be logged.] [Keep the duty cycle below 10%, and make sure your supply can deliver the peak current without sagging.|An internal timer shuts it off automatically, even if the host stops responding.] [Disabled by default.|Not for continuous use.]"
  - heading: "[Ordering information|Models and packaging]"
    blocks:
      - list:
          - "[{part}-R: standard model, tape and reel, {int 2 5},000 pieces per reel.|{part}-T: cut tape for prototypes, minimum order {int 10 50 10} pieces.]"
          - "[{part}-F: adds a bonded filter membrane against dust and splashes.|{part}-P: shipped with a removable cover for coated assemblies.]"
          - "[{part}-EVK: breakout board with USB bridge, cable and user guide.|{part}-C: supplied with an individual three-point calibration record.]"
      - text: "[Standard lead time is {int 6 14} weeks. Contact your distributor for volume pricing.|Need a different bus address? Factory options are available on full-reel orders.]"
pick: 4
closing:
  - heading: "[Important notice|Revision notes]"
    blocks:
      - text: "[This document replaces all earlier revisions, including the preliminary sheet.|This revision corrects the pin 1 marking and updates the timing limits.] [You are responsible for validating the part in your own system.|Not qualified for life-support or other safety-critical equipment.] [Check that you have the latest copy before finalizing a design.|Subscribe to change notices to hear about future updates.]"
