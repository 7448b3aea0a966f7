# For R8 or ProGuard. JNA's native code finds its own classes by name, and JNA and Gson read the wrapper's names.
-dontwarn java.awt.*
-keep class com.sun.jna.** { *; }
-keep class * extends com.sun.jna.** { *; }
-keep class combinatory.** { *; }
# Gson reads the element types of lists.
-keepattributes Signature, *Annotation*
