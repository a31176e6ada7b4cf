# More than fit in one 64-bit word.
tags:
  [red, green, blue, zone_01, zone_02, zone_03, zone_04, zone_05, zone_06, zone_07, zone_08, zone_09, zone_10,
   zone_11, zone_12, zone_13, zone_14, zone_15, zone_16, zone_17, zone_18, zone_19, zone_20, zone_21, zone_22,
   zone_23, zone_24, zone_25, zone_26, zone_27, zone_28, zone_29, zone_30, zone_31, zone_32, zone_33, zone_34,
   zone_35, zone_36, zone_37, zone_38, zone_39, zone_40, zone_41, zone_42, zone_43, zone_44, zone_45, zone_46,
   zone_47, zone_48, zone_49, zone_50, zone_51, zone_52, zone_53, zone_54, zone_55, zone_56, zone_57, zone_58,
   zone_59, zone_60, zone_61, zone_62, zone_63, zone_64, zone_65, zone_66, zone_67, zone_68, zone_69]
